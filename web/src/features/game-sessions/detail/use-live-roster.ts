import { CombinedGraphQLErrors } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { useState } from 'react';
import { socketClosures } from '../../../lib/api/socket';
import { useResubscribing } from '../../../lib/api/use-resubscribing';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import type { Gone } from '../session-loader';
import { useRosterChangedSubscription } from './detail.generated';

export type Liveness = 'connecting' | 'live' | 'reconnecting';

interface LiveRoster {
  liveness: Liveness;
  viewerWasRemoved: boolean;
  /** Asks for a new snapshot. */
  resync: () => void;
}

/** Keeps a session in Apollo's cache up to date, for as long as the viewer may see it. */
export function useLiveRoster(id: string, onGone: (how: Gone) => void): LiveRoster {
  const viewer = useSignedInViewer();
  const closures = useReactiveVar(socketClosures);
  const [heardAt, setHeardAt] = useState<number | null>(null);
  const [failures, setFailures] = useState(0);
  const [viewerWasRemoved, setViewerWasRemoved] = useState(false);

  const { restart } = useRosterChangedSubscription({
    variables: { id },
    onData({ data: { data } }) {
      if (!data) return;
      const { kind, player } = data.rosterChanged;
      setHeardAt(socketClosures());
      setFailures(0);
      if (player?.id === viewer.id) setViewerWasRemoved(kind === 'REMOVED');
      if (kind === 'DELETED') onGone('deleted');
    },
    onError(error) {
      const errors = CombinedGraphQLErrors.is(error) ? error.errors : [];
      if (errors.some(({ extensions }) => extensions?.code === 'NOT_FOUND')) onGone('hidden');
      else setFailures((count) => count + 1);
    },
    // The server does not say why it ended a stream. Subscribing again finds out.
    onComplete: () => setFailures((count) => count + 1),
  });

  useResubscribing(failures, restart);

  const isLive = heardAt === closures && failures === 0;
  const waiting = heardAt === null ? 'connecting' : 'reconnecting';
  return { liveness: isLive ? 'live' : waiting, viewerWasRemoved, resync: restart };
}
