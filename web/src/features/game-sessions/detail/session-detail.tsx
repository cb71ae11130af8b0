import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { urls } from '../../../lib/urls';
import { BackLink } from '../../../ui/back-link';
import { Columns } from '../../../ui/layout';
import { Page } from '../../../ui/page';
import { SessionError } from '../error/session-error';
import { SessionBadges } from '../session-badges';
import type { Gone } from '../session-loader';
import type { SessionDetailFragment } from '../session.generated';
import { HostControls } from './host-controls';
import { Roster } from './roster';
import { SeatControls } from './seat-controls';
import { SessionFacts } from './session-facts';
import { useLiveRoster } from './use-live-roster';
import { useSessionActions } from './use-session-actions';

interface SessionDetailProps {
  session: SessionDetailFragment;
  onGone: (how: Gone) => void;
  /** Shown in the character picker. */
  joinNotice: ReactNode;
}

export function SessionDetail({ session, onGone, joinNotice }: SessionDetailProps): ReactNode {
  const { t } = useTranslation('sessions');
  const { liveness, viewerWasRemoved, resync } = useLiveRoster(session.id, onGone);
  const actions = useSessionActions(session.id, resync);

  return (
    <Page
      title={session.title}
      before={<BackLink href={urls.dashboard('sessions')}>{t('backToSessions')}</BackLink>}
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
      {viewerWasRemoved && !session.viewerSeat && (
        <Alert severity="warning">{t('roster.youWereRemoved')}</Alert>
      )}
      <Columns split="minmax(0, 6fr) minmax(0, 5fr)">
        <Stack spacing={3}>
          <SessionFacts session={session} />
          {session.viewerCanEdit && <HostControls session={session} actions={actions} />}
        </Stack>
        <Roster session={session} liveness={liveness} actions={actions}>
          <SeatControls session={session} actions={actions} joinNotice={joinNotice} />
        </Roster>
      </Columns>
    </Page>
  );
}
