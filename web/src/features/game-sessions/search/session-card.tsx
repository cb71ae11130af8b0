import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { preview } from '../../../lib/graphemes';
import { urls } from '../../../lib/navigation/urls';
import { ClassEmblem } from '../../../ui/game/emblem';
import { SessionTime } from '../../../ui/game/session-time';
import { Row, SpreadRow } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';
import { CARD_LINK, LINKED_CARD } from '../../../ui/theme/global-styles';
import { CampaignLine } from '../campaign/campaign-line';
import { SessionBadges } from '../session-badges';
import type { SessionSummaryFragment } from '../session.generated';

const PREVIEW_LENGTH = 120;
const EMPTY_SEAT = {
  width: 18,
  height: 18,
  m: '3px',
  borderRadius: '50%',
  border: '1px dashed',
  borderColor: 'text.secondary',
};

export function SessionCard({ session }: { session: SessionSummaryFragment }): ReactNode {
  const { t } = useTranslation('sessions');
  const { seats, maxPlayers } = session;
  const taken = seats.length + session.heldFor.length;
  const host = t('hostedBy', { name: session.gameMaster?.displayName ?? t('formerMember') });

  return (
    <Panel component="article" sx={{ gap: 1.25, ...LINKED_CARD }}>
      <Typography variant="h3">
        <Link href={urls.session(session.id)} sx={CARD_LINK}>
          {session.title}
        </Link>
      </Typography>
      <CampaignLine session={session} />
      <SessionBadges session={session} />
      <Typography>
        <SessionTime {...session} />
      </Typography>
      <Typography color="textSecondary" sx={{ flex: 1 }}>
        {preview(session.description, PREVIEW_LENGTH)}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {t(`gameType.${session.gameType}`)} · {host}
      </Typography>
      <SpreadRow sx={{ pt: 1.5, borderTop: 1, borderColor: 'divider' }}>
        <Row sx={{ gap: 0.25 }}>
          {seats.map((seat) => (
            <ClassEmblem key={seat.id} name={seat.characterEmblem} size={24} />
          ))}
          {Array.from({ length: maxPlayers - taken }, (_, index) => (
            <Box key={index} sx={EMPTY_SEAT} />
          ))}
        </Row>
        <Typography variant="body2" sx={{ fontWeight: 700 }}>
          {t('seats', { taken, max: maxPlayers })}
        </Typography>
      </SpreadRow>
    </Panel>
  );
}
