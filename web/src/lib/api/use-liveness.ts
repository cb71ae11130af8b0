import { CombinedGraphQLErrors } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { useState } from 'react';
import { socketClosures } from './socket';

export type Liveness = 'connecting' | 'live' | 'reconnecting';

interface SubscriptionHealth {
  liveness: Liveness;
  /** How many times in a row it has ended, for `useResubscribing`. */
  failures: number;
  /** To call for each event. */
  noteEvent: () => void;
  /** To spread into the subscription's options. */
  endings: { onError: (error: unknown) => void; onComplete: () => void };
}

function isNotFound(error: unknown): boolean {
  const errors = CombinedGraphQLErrors.is(error) ? error.errors : [];
  return errors.some(({ extensions }) => extensions?.code === 'NOT_FOUND');
}

/** A subscription is live if it has been heard from since it last ended or the socket closed. */
export function useLiveness(onNotFound?: () => void): SubscriptionHealth {
  const closures = useReactiveVar(socketClosures);
  const [heardAt, setHeardAt] = useState<number | null>(null);
  const [failures, setFailures] = useState(0);
  const noteFailure = (): void => setFailures((count) => count + 1);

  const waiting = heardAt === null ? 'connecting' : 'reconnecting';
  return {
    liveness: heardAt === closures && failures === 0 ? 'live' : waiting,
    failures,
    noteEvent() {
      setHeardAt(socketClosures());
      setFailures(0);
    },
    endings: {
      onError: (error) => (onNotFound && isNotFound(error) ? onNotFound() : noteFailure()),
      // The server does not say why it ended a stream. Subscribing again finds out.
      onComplete: noteFailure,
    },
  };
}
