import type { Filter } from '../../../../../rules/query-state';
import type { Mutate } from '../../../lib/actions/use-action';
import {
  useAudienceOfCampaignsQuery,
  useAudienceOfGameSessionsQuery,
  useAudienceOfSeatsQuery,
  useAudienceOfUsersQuery,
  useMessageCampaignsMutation,
  useMessageGameSessionsMutation,
  useMessageSeatsMutation,
  useMessageUsersMutation,
  type AudienceFragment,
  type MessageResultFragment,
} from './messages.generated';

export interface Recipients {
  subject: 'users' | 'seats' | 'campaigns' | 'gameSessions';
  filter: Filter;
}

export interface Letter {
  subject: string;
  body: string;
}

interface Audience {
  audience?: AudienceFragment | null;
  error?: unknown;
  refetch: () => Promise<unknown>;
  /** The server refuses it unless there are still as many people as `audience` says. */
  send: (letter: Letter) => ReturnType<Mutate<MessageResultFragment>>;
}

export function useAudience({ subject, filter }: Recipients): Audience {
  // The cast is safe, because the filter was validated for this subject.
  const variables = { filter: filter as object };
  const options = { variables, fetchPolicy: 'no-cache' as const };
  const { data, error, refetch } = {
    users: useAudienceOfUsersQuery({ ...options, skip: subject !== 'users' }),
    seats: useAudienceOfSeatsQuery({ ...options, skip: subject !== 'seats' }),
    campaigns: useAudienceOfCampaignsQuery({ ...options, skip: subject !== 'campaigns' }),
    gameSessions: useAudienceOfGameSessionsQuery({ ...options, skip: subject !== 'gameSessions' }),
  }[subject];
  const [send] = {
    users: useMessageUsersMutation(),
    seats: useMessageSeatsMutation(),
    campaigns: useMessageCampaignsMutation(),
    gameSessions: useMessageGameSessionsMutation(),
  }[subject];

  const expectedCount = data?.audience?.peopleCount ?? 0;
  return {
    audience: data?.audience,
    error,
    refetch: () => refetch(),
    send: (letter) => send({ variables: { ...variables, ...letter, expectedCount } }),
  };
}
