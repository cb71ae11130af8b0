import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/navigation/urls';
import { preview } from '../../../lib/graphemes';
import { formatShortDateTime, SHORT_DATE_AND_TIME } from '../../../lib/time/dates';
import { useViewerClock } from '../../../lib/time/use-viewer-clock';
import { StatusBadges } from '../../../ui/game/status-badges';
import { Row, SpreadRow } from '../../../ui/layout/layout';
import { Panel } from '../../../ui/layout/panel';
import type { ManagedGameFragment } from './games.generated';

const PREVIEW_LENGTH = 200;

export function GameCard({ game }: { game: ManagedGameFragment }): ReactNode {
  const { t, i18n } = useTranslation(['admin', 'sessions']);
  const clock = useViewerClock();
  const titleId = useId();
  return (
    <Panel component="article" aria-labelledby={titleId} sx={{ gap: 1.25 }}>
      <Row sx={{ gap: 0.75 }}>
        <StatusBadges status={game.status} isPublic={game.isPublic} />
      </Row>
      <Typography id={titleId} variant="h3" component="h2">
        {game.title}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {t('games.gameMaster', {
          name: game.gameMaster?.displayName ?? t('sessions:formerMember'),
        })}
        <br />
        {t('games.created', { time: formatShortDateTime(game.createdAt, i18n.language) })}
      </Typography>
      <Typography sx={{ flex: 1 }}>{preview(game.description, PREVIEW_LENGTH)}</Typography>
      <SpreadRow>
        <Typography variant="body2">
          <strong>{t('games.players', { taken: game.seats.length, max: game.maxPlayers })}</strong>
          <br />
          {t('games.scheduled', { time: clock.format(game.scheduledAt, SHORT_DATE_AND_TIME) })}
        </Typography>
        <Button
          size="small"
          variant="outlined"
          href={urls.session(game.id)}
          aria-describedby={titleId}
        >
          {t('games.view')}
        </Button>
      </SpreadRow>
    </Panel>
  );
}
