import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isFinished } from '../../../../../rules/game-sessions';
import { urls } from '../../../lib/urls';
import { BackLink } from '../../../ui/back-link';
import { Page } from '../../../ui/page';
import { Recap } from '../afterwards/recap';
import { Board } from '../board/board';
import { OwnTopics } from '../care/own-topics';
import { TopicsToAvoid } from '../care/topics-to-avoid';
import { SessionError } from '../error/session-error';
import { DiscordPanel } from '../hosting/discord-panel';
import { HostControls } from '../hosting/host-controls';
import { InvitationsPanel } from '../hosting/invitations-panel';
import { SeriesPanel } from '../series/series-panel';
import { SessionBadges } from '../session-badges';
import type { Gone } from '../session-loader';
import type { SessionDetailFragment } from '../session.generated';
import { Notices } from './notices';
import { Roster } from './roster';
import { SeatControls } from './seat-controls';
import { SessionFacts } from './session-facts';
import { useLiveRoster } from './use-live-roster';
import { useSessionActions } from './use-session-actions';

/** On a phone the roster comes second. On a wide screen it stands beside all the rest. */
const LAYOUT = {
  display: 'grid',
  gap: 3,
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 6fr) minmax(0, 5fr)' },
  gridTemplateRows: { md: 'auto 1fr' },
};

interface SessionDetailProps {
  session: SessionDetailFragment;
  onGone: (how: Gone) => void;
  /** This is shown in the character picker. */
  joinNotice: ReactNode;
}

export function SessionDetail({ session, onGone, joinNotice }: SessionDetailProps): ReactNode {
  const { t } = useTranslation(['sessions', 'hosting']);
  const { liveness, viewerWasRemoved, resync } = useLiveRoster(session.id, onGone);
  const actions = useSessionActions(session.id, resync);
  const props = { session, actions };
  const { viewerIsGameMaster, viewerSeat } = session;
  const isMember = viewerIsGameMaster || viewerSeat !== null;
  const isOpen = !isFinished(session.status);

  return (
    <Page
      title={session.title}
      before={<BackLink href={urls.dashboard('sessions')}>{t('backToSessions')}</BackLink>}
      action={
        isMember && (
          <Button
            variant={session.status === 'ACTIVE' ? 'contained' : 'outlined'}
            href={urls.table(session.id)}
          >
            {t('hosting:table.open')}
          </Button>
        )
      }
    >
      <SessionBadges session={session} />
      {actions.error && (
        <SessionError
          sessionId={session.id}
          heading="h2"
          {...actions.error}
          onTryAgain={actions.clearError}
        />
      )}
      <Notices {...props} viewerWasRemoved={viewerWasRemoved} />
      {session.status === 'COMPLETED' && session.recap !== null && <Recap session={session} />}
      <Box sx={LAYOUT}>
        <SessionFacts session={session} />
        <Stack spacing={3} sx={{ gridRow: { md: 'span 2' } }}>
          <Roster {...props} liveness={liveness}>
            <SeatControls {...props} joinNotice={joinNotice} />
          </Roster>
          {isOpen && viewerSeat && <OwnTopics {...props} />}
          {isOpen && viewerIsGameMaster && <InvitationsPanel {...props} />}
          {isOpen && viewerIsGameMaster && <TopicsToAvoid session={session} />}
        </Stack>
        <Stack spacing={3}>
          {session.viewerCanEdit && <HostControls {...props} />}
          {isMember && <Board sessionId={session.id} />}
          <SeriesPanel session={session} />
          {isOpen && viewerIsGameMaster && <DiscordPanel {...props} />}
        </Stack>
      </Box>
    </Page>
  );
}
