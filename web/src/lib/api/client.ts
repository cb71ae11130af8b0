import {
  ApolloClient,
  ApolloLink,
  HttpLink,
  InMemoryCache,
  type FieldPolicy,
} from '@apollo/client';
import { from, switchMap } from 'rxjs';
import { watchConnection } from '../offline/connection';
import { signOutLink } from '../offline/sign-out-link';
import { waitingLink } from '../offline/waiting-link';
import { earlyAnswerLink } from './early-answer-link';
import { idempotencyKeys, retryKeyedMutations } from './idempotency';
import { mutationQueue } from './mutation-queue';
import { viewerLink } from './viewer-link';

interface Connection {
  nodes?: readonly unknown[];
}

/** A later page is appended to the cached list, and a first page replaces it. */
const pagedList: FieldPolicy<Connection | null> = {
  keyArgs: [
    'filter',
    'order',
    'first',
    'gameSessionId',
    'campaignId',
    'id',
    'onePerCampaign',
    'search',
    'kind',
  ],
  merge(existing, incoming, { args }) {
    if (!args?.after) return incoming;
    if (!incoming) return existing ?? null;
    return { ...incoming, nodes: [...(existing?.nodes ?? []), ...(incoming.nodes ?? [])] };
  },
};

function replacedWhole(...names: string[]): Record<string, FieldPolicy> {
  return Object.fromEntries(names.map((name) => [name, { merge: false }]));
}

/** A visitor's pages have no subscription, so the socket's code loads with the first one. */
const lazySocketLink = new ApolloLink((operation) =>
  from(import('./socket-link')).pipe(switchMap(({ socketLink }) => socketLink.request(operation))),
);

/**
 * Heartbeats are harmless to lose or repeat, so they skip the queue and need no idempotency key.
 */
function isUserAction(operation: ApolloLink.Operation): boolean {
  return (
    String(operation.operationType) === 'mutation' && operation.getContext().isHeartbeat !== true
  );
}

const queuedMutationLink = ApolloLink.split(
  isUserAction,
  ApolloLink.from([idempotencyKeys, waitingLink, mutationQueue, retryKeyedMutations]),
);

export function createApolloClient(): ApolloClient {
  const transport = ApolloLink.split(
    ({ operationType }) => String(operationType) === 'subscription',
    lazySocketLink,
    ApolloLink.from([watchConnection, earlyAnswerLink, new HttpLink({ uri: '/graphql' })]),
  );
  return new ApolloClient({
    link: ApolloLink.from([signOutLink, queuedMutationLink, viewerLink, transport]),
    cache: new InMemoryCache({
      possibleTypes: { FeedEntry: ['Message', 'Roll', 'Outcome', 'TableNote', 'CheckRequest'] },
      typePolicies: {
        Query: {
          fields: {
            gameSessions: pagedList,
            users: pagedList,
            auditLog: pagedList,
            bulkMessages: pagedList,
            signIns: { merge: false },
            apiTokens: { merge: false },
            notifications: pagedList,
            messages: pagedList,
            campaigns: pagedList,
            unbookedPolls: { merge: false },
          },
        },
        GameSession: {
          fields: replacedWhole(
            'seats',
            'series',
            'heldFor',
            'waitlist',
            'requests',
            'missingSkills',
            'invitedUsers',
            'barredUsers',
            'removedUsers',
            'invitationLinks',
          ),
        },
        Campaign: {
          fields: {
            caseFile: pagedList,
            transfers: pagedList,
            ...replacedWhole(
              'members',
              'barredUsers',
              'invitationLinks',
              'latestEntries',
              'polls',
              'stash',
            ),
          },
        },
        CaseEntry: { fields: replacedWhole('links', 'backlinks', 'versions') },
        Poll: { fields: replacedWhole('people', 'options') },
        PollOption: { fields: replacedWhole('answers', 'viewerClashes') },
        Character: {
          fields: { history: pagedList, ...replacedWhole('inventory', 'sessionsPlayed') },
        },
        Table: {
          merge: true,
          fields: { feed: pagedList, ...replacedWhole('turnOrder', 'scene', 'progress') },
        },
        TurnEntry: { fields: replacedWhole('effects') },
        // Two actors can have actions with one id, and an entry keeps the name that it was made with.
        TableAction: { keyFields: false },
        Participant: { keyFields: false },
        // Its id is the session's, but its award differs for each character, so it cannot be cached
        // by id.
        CharacterSession: { keyFields: false },
        User: { fields: { characters: { merge: false }, settings: { merge: true } } },
      },
    }),
  });
}
