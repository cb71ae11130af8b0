import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { useLiveSubscription, type Liveness } from '../../../lib/live/use-live-subscription';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import type { UnavailableReason } from '../session-loader';
import { SessionDocument } from '../session.generated';
import { RosterChangedDocument } from './roster.generated';

interface LiveRoster {
  liveness: Liveness;
  viewerWasRemoved: boolean;
  /** Subscribes again, which fetches the session's current state. */
  resync: () => void;
}

/** Keeps a session in Apollo's cache up to date, for as long as the viewer may see it. */
export function useLiveRoster(
  id: string,
  onUnavailable: (reason: UnavailableReason) => void,
): LiveRoster {
  const client = useApolloClient();
  const viewer = useSignedInViewer();
  const [viewerWasRemoved, setViewerWasRemoved] = useState(false);

  const { liveness, resubscribe } = useLiveSubscription(RosterChangedDocument, {
    variables: { id },
    onEvent({ rosterChanged: { kind, player } }) {
      if (player?.id === viewer.id) setViewerWasRemoved(kind === 'REMOVED');
      if (kind === 'DELETED') onUnavailable('deleted');
    },
    onNotFound: () => onUnavailable('hidden'),
    fallback: {
      query: SessionDocument,
      onData(data) {
        if (data.gameSession)
          client.writeQuery({ query: SessionDocument, variables: { id }, data });
        else onUnavailable('hidden');
      },
    },
  });

  return { liveness, viewerWasRemoved, resync: resubscribe };
}
