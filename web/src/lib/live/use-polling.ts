import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { exhaustMap, filter, merge, Subject, timer } from 'rxjs';
import { mutationAnswers } from '../api/mutation-queue';
import { isSocketBlocked } from '../api/socket';

/** A working socket has answered by now, so it causes no request. */
const FIRST_POLL_MS = 2000;
const POLL_EVERY_MS = 4000;

/** A query for the state that a subscription would send first. */
export interface Fallback<Data, Variables> {
  query: TypedDocumentNode<Data, Variables>;
  /** The answer is not written to the cache unless this does it. */
  onData: (data: Data) => void;
}

export interface Polling {
  hasAnswered: boolean;
  /** This is why the latest poll failed. */
  error: unknown;
  /** Asks again at once. */
  poll: () => Promise<void>;
}

/** Asks over HTTP every few seconds, and after each of the user's actions, while `isOn`. */
export function usePolling<Data, Variables extends OperationVariables>(
  { query, onData }: Fallback<Data, Variables>,
  variables: Variables,
  isOn: boolean,
): Polling {
  const client = useApolloClient();
  const [polling, setPolling] = useState({ hasAnswered: false, error: null as unknown });
  const [retries] = useState(() => new Subject<void>());

  const ask = useEffectEvent(() => {
    const headers = isSocketBlocked() ? { 'X-Socket-Blocked': 'true' } : {};
    const context = { headers, isBackground: true, queryDeduplication: false };
    return client.query<Data>({ query, variables, fetchPolicy: 'no-cache', context }).then(
      ({ data }) => ({ data, error: null }),
      (error: unknown) => ({ data: undefined, error }),
    );
  });
  const show = useEffectEvent(({ data, error }: { data: Data | undefined; error: unknown }) => {
    if (data) onData(data);
    setPolling(({ hasAnswered }) => ({ hasAnswered: hasAnswered || Boolean(data), error }));
  });

  useEffect(() => {
    if (!isOn) return undefined;
    // Unsubscribing drops an answer that is still on its way, since a live event is newer.
    const polls = merge(timer(FIRST_POLL_MS, POLL_EVERY_MS), mutationAnswers, retries)
      .pipe(
        filter(() => !document.hidden),
        exhaustMap(() => ask()),
      )
      .subscribe((answer) => show(answer));
    return () => polls.unsubscribe();
  }, [isOn, retries]);

  const poll = (): Promise<void> => Promise.resolve(retries.next());
  return { ...polling, error: isOn ? polling.error : null, poll };
}
