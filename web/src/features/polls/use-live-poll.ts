import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { useLiveSubscription, type LiveSubscription } from '../../lib/live/use-live-subscription';
import {
  PollChangedDocument,
  PollDocument,
  usePollQuery,
  type PollViewFragment,
} from './polls.generated';

interface LivePoll extends LiveSubscription {
  poll: PollViewFragment | null;
  /** This is true if it does not exist, or the viewer may not see it. */
  isGone: boolean;
}

export function useLivePoll(id: string): LivePoll {
  const client = useApolloClient();
  const variables = { id };
  const [isGone, setGone] = useState(false);
  const show = (poll: PollViewFragment | null): void => {
    if (poll) client.writeQuery({ query: PollDocument, variables, data: { poll } });
    else setGone(true);
  };
  const subscription = useLiveSubscription(PollChangedDocument, {
    variables,
    onEvent: ({ pollChanged }) => show(pollChanged),
    onNotFound: () => setGone(true),
    fallback: { query: PollDocument, onData: ({ poll }) => show(poll) },
  });
  // What an earlier visit left in the cache is not shown, since the viewer may have lost access.
  const { data } = usePollQuery({
    variables,
    fetchPolicy: 'cache-only',
    skip: subscription.liveness === 'connecting',
  });
  return { ...subscription, isGone, poll: data?.poll ?? null };
}
