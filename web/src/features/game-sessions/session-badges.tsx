import Chip from '@mui/material/Chip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadges } from '../../ui/game/status-badges';
import { Row } from '../../ui/layout/layout';
import type { SessionSummaryFragment } from './session.generated';

export function SessionBadges({ session }: { session: SessionSummaryFragment }): ReactNode {
  const { t } = useTranslation('sessions');
  const { status, isPublic, viewerIsGameMaster, viewerSeat, viewerWaitlistEntry: entry } = session;
  const isOnlyInvited = session.viewerIsInvited && !viewerSeat && !entry;
  return (
    <Row sx={{ gap: 0.75 }}>
      <StatusBadges status={status} isPublic={isPublic} />
      {viewerIsGameMaster && <Chip label={t('youHost')} color="primary" variant="filled" />}
      {entry && (
        <Chip
          color="warning"
          label={entry.isApproved ? t('youWait', { position: entry.position }) : t('youAsked')}
        />
      )}
      {isOnlyInvited && <Chip color="success" label={t('youAreInvited')} />}
      {viewerSeat && (
        <Chip
          label={t('youPlay', { name: viewerSeat.characterName })}
          color="success"
          variant="filled"
        />
      )}
    </Row>
  );
}
