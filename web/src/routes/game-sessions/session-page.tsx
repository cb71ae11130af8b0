import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { DisplayNameNotice } from '../../features/accounts/display-name-notice';
import { DiscordPanel } from '../../features/discord/discord-panel';
import { SessionDetail } from '../../features/game-sessions/detail/session-detail';
import { SessionLoader } from '../../features/game-sessions/session-loader';
import { invitationsOfSession } from '../../features/invitations/invitations-of';
import { InvitationsPanel } from '../../features/invitations/invitations-panel';
import { Board } from '../../features/messages/board';
import { useSignedInViewer } from '../../lib/viewer/use-viewer';

const SessionAdminPanel = lazy(() => import('../../features/admin/members/session-admin-panel'));

export default function SessionPage(): ReactNode {
  // The dialogs' strings load with the page, so that opening one never waits for them.
  useTranslation(['sessions', 'hosting', 'accounts', 'errors']);
  const { id = '' } = useParams();
  const isAdmin = useSignedInViewer().role === 'ADMIN';
  return (
    <SessionLoader key={id} id={id}>
      {(session, onUnavailable) => (
        <SessionDetail
          session={session}
          onUnavailable={onUnavailable}
          joinNotice={<DisplayNameNotice />}
          board={<Board owner={{ gameSessionId: id }} />}
          adminControls={
            isAdmin && (
              <Suspense>
                <SessionAdminPanel session={session} />
              </Suspense>
            )
          }
          renderInvitations={(actions) => (
            <InvitationsPanel invitations={invitationsOfSession(session)} actions={actions} />
          )}
          renderDiscord={(actions) => (
            <DiscordPanel owner={{ gameSessionId: id }} webhook={session} actions={actions} />
          )}
        />
      )}
    </SessionLoader>
  );
}
