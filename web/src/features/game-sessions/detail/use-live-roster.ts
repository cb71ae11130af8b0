import { useState } from 'react';
import { useLiveness, type Liveness } from '../../../lib/api/use-liveness';
import { useResubscribing } from '../../../lib/api/use-resubscribing';
import { useSignedInViewer } from '../../../lib/viewer/use-viewer';
import type { Gone } from '../session-loader';
import { useRosterChangedSubscription } from './detail.generated';

interface LiveRoster {
  liveness: Liveness;
  viewerWasRemoved: boolean;
  /** Subscribes again, which fetches the session's current state. */
  resync: () => void;
}

/** Keeps a session in Apollo's cache up to date, for as long as the viewer may see it. */
export function useLiveRoster(id: string, onGone: (how: Gone) => void): LiveRoster {
  const viewer = useSignedInViewer();
  const { liveness, failures, noteEvent, endings } = useLiveness(() => onGone('hidden'));
  const [viewerWasRemoved, setViewerWasRemoved] = useState(false);

  const { restart } = useRosterChangedSubscription({
    variables: { id },
    onData({ data: { data } }) {
      if (!data) return;
      const { kind, player } = data.rosterChanged;
      noteEvent();
      if (player?.id === viewer.id) setViewerWasRemoved(kind === 'REMOVED');
      if (kind === 'DELETED') onGone('deleted');
    },
    ...endings,
  });

  useResubscribing(failures, restart);

  return { liveness, viewerWasRemoved, resync: restart };
}
