import {
  CombinedGraphQLErrors,
  type OperationVariables,
  type TypedDocumentNode,
} from '@apollo/client';
import { useReactiveVar, useSubscription } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import { retryDelay, socketClosures } from '../api/socket';
import { type Fallback, usePolling } from './use-polling';

/**
 * A subscription is `connecting` until its first event, and `reconnecting` after any break. It is
 * `polling` if it has never had an event, and its data has come over HTTP instead.
 */
export type Liveness = 'connecting' | 'live' | 'reconnecting' | 'polling';

interface LiveOptions<Data, Variables, Polled> {
  variables: Variables;
  skip?: boolean;
  /** Runs for each event, after the records in it have been written to the cache. */
  onEvent: (data: Data) => void;
  /** Runs if the viewer may not see the subject. Without it, subscribing is tried again. */
  onNotFound?: () => void;
  /** This is polled while the subscription is not live. */
  fallback: Fallback<Polled, Variables>;
}

export interface LiveSubscription {
  liveness: Liveness;
  /** Subscribes again, which makes the server send the current state. */
  resubscribe: () => void;
  /** Pass this to `QueryPlaceholder` or `Listing` while there is no data. */
  query: { error: unknown; refetch: () => Promise<void> };
}

function isNotFound(error: unknown): boolean {
  const errors = CombinedGraphQLErrors.is(error) ? error.errors : [];
  return errors.some(({ extensions }) => extensions?.code === 'NOT_FOUND');
}

/**
 * Subscribes through Apollo's cache, and subscribes again whenever the stream ends. The server
 * starts each stream with the current state, so nothing missed during a break is lost.
 */
export function useLiveSubscription<Data, Variables extends OperationVariables, Polled>(
  document: TypedDocumentNode<Data, Variables>,
  {
    variables,
    skip = false,
    onEvent,
    onNotFound,
    fallback,
  }: LiveOptions<Data, NoInfer<Variables>, Polled>,
): LiveSubscription {
  const closures = useReactiveVar(socketClosures);
  const [closuresAtLastEvent, setClosuresAtLastEvent] = useState<number | null>(null);
  const [failuresInARow, setFailuresInARow] = useState(0);
  const countFailure = (): void => setFailuresInARow((count) => count + 1);

  const { restart } = useSubscription<Data, OperationVariables>(document, {
    variables,
    skip,
    onData({ data: { data } }) {
      if (!data) return;
      setClosuresAtLastEvent(socketClosures());
      setFailuresInARow(0);
      onEvent(data);
    },
    onError(error) {
      if (onNotFound && isNotFound(error)) onNotFound();
      else countFailure();
    },
    // The server does not say why it ended a stream. Subscribing again finds out.
    onComplete: countFailure,
  });

  useEffect(() => {
    if (skip || failuresInARow === 0) return undefined;
    const timer = setTimeout(restart, failuresInARow === 1 ? 0 : retryDelay(failuresInARow));
    return () => clearTimeout(timer);
  }, [skip, failuresInARow, restart]);

  const isLive = closuresAtLastEvent === closures && failuresInARow === 0;
  const { hasAnswered, error, poll } = usePolling(fallback, variables, !skip && !isLive);

  const waiting = hasAnswered ? 'polling' : 'connecting';
  const liveness = closuresAtLastEvent === null ? waiting : 'reconnecting';
  return {
    liveness: isLive ? 'live' : liveness,
    resubscribe: restart,
    query: { error, refetch: poll },
  };
}
