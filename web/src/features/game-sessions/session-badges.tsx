import Chip, { type ChipProps } from '@mui/material/Chip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSessionStatus } from '../../../../rules/game-sessions';
import { Row } from '../../ui/layout';
import type { SessionSummaryFragment } from './session.generated';

const STATUS_COLORS: Record<GameSessionStatus, ChipProps['color']> = {
  PENDING: 'warning',
  SCHEDULED: 'default',
  CONFIRMED: 'success',
  ACTIVE: 'success',
  COMPLETED: 'default',
  CANCELLED: 'error',
};

export function SessionBadges({ session }: { session: SessionSummaryFragment }): ReactNode {
  const { t } = useTranslation('sessions');
  const { status, isPublic, viewerIsGameMaster, viewerSeat } = session;
  return (
    <Row sx={{ gap: 0.75 }}>
      <Chip label={t(`status.${status}`)} color={STATUS_COLORS[status]} />
      <Chip label={t(isPublic ? 'public' : 'private')} />
      {viewerIsGameMaster && <Chip label={t('youHost')} color="primary" variant="filled" />}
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
