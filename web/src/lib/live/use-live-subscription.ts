import {
  CombinedGraphQLErrors,
  type OperationVariables,
  type TypedDocumentNode,
} from '@apollo/client';
import { useReactiveVar, useSubscription } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import { retryDelay, socketClosures } from '../api/socket';

/** A subscription is `connecting` until its first event, and `reconnecting` after any break. */
export type Liveness = 'connecting' | 'live' | 'reconnecting';

interface LiveOptions<Data, Variables> {
  variables: Variables;
  skip?: boolean;
  /** Runs for each event, after the records in it have been written to the cache. */
  onEvent: (data: Data) => void;
  /** Runs if the viewer may not see the subject. Without it, subscribing is tried again. */
  onNotFound?: () => void;
}

interface LiveSubscription {
  liveness: Liveness;
  /** Subscribes again, which makes the server send the current state. */
  resubscribe: () => void;
}

function isNotFound(error: unknown): boolean {
  const errors = CombinedGraphQLErrors.is(error) ? error.errors : [];
  return errors.some(({ extensions }) => extensions?.code === 'NOT_FOUND');
}

/**
 * Subscribes through Apollo's cache, and subscribes again whenever the stream ends. The server
 * starts each stream with the current state, so nothing missed during a break is lost.
 */
export function useLiveSubscription<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
  { variables, skip = false, onEvent, onNotFound }: LiveOptions<Data, NoInfer<Variables>>,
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

  if (closuresAtLastEvent === null) return { liveness: 'connecting', resubscribe: restart };
  const isLive = closuresAtLastEvent === closures && failuresInARow === 0;
  return { liveness: isLive ? 'live' : 'reconnecting', resubscribe: restart };
}
