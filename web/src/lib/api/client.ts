import {
  ApolloClient,
  ApolloLink,
  CombinedGraphQLErrors,
  HttpLink,
  InMemoryCache,
  type FieldPolicy,
} from '@apollo/client';
import { ErrorLink } from '@apollo/client/link/error';
import { from, switchMap } from 'rxjs';
import { ViewerDocument } from '../viewer/viewer.generated';

interface Connection {
  nodes?: readonly unknown[];
}

/** A later page joins those before it; a first page starts the list again. */
const pagedList: FieldPolicy<Connection> = {
  keyArgs: ['filter', 'order', 'first'],
  merge(existing, incoming, { args }) {
    if (!args?.after) return incoming;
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
 * A sign-in that has ended leads to the login page. It does not from a save, or from what runs in
 * the background of any page, because that would lose a form.
 */
const noticeSignOut = new ErrorLink(({ error, operation }) => {
  const errors = CombinedGraphQLErrors.is(error) ? error.errors : [];
  const isSignedOut = errors.some(({ extensions }) => extensions?.code === 'UNAUTHENTICATED');
  const keepsPage =
    String(operation.operationType) === 'mutation' || operation.getContext().isBackground === true;
  if (isSignedOut && !keepsPage) {
    operation.client.writeQuery({ query: ViewerDocument, data: { viewer: null } });
  }
});

export function createApolloClient(): ApolloClient {
  const transport = ApolloLink.split(
    ({ operationType }) => String(operationType) === 'subscription',
    lazySocketLink,
    new HttpLink({ uri: '/graphql' }),
  );
  return new ApolloClient({
    link: ApolloLink.from([noticeSignOut, transport]),
    cache: new InMemoryCache({
      typePolicies: {
        Query: {
          fields: {
            gameSessions: pagedList,
            users: pagedList,
            auditLog: pagedList,
            signIns: { merge: false },
            apiTokens: { merge: false },
            notifications: pagedList,
          },
        },
        GameSession: {
          fields: replacedWhole(
            'seats',
            'series',
            'waitlist',
            'requests',
            'missingSkills',
            'invitedUsers',
            'barredUsers',
            'invitationLinks',
          ),
        },
        Character: {
          fields: { history: pagedList, ...replacedWhole('inventory', 'sessionsPlayed') },
        },
        // Its id is the session's, and its award is one character's.
        CharacterSession: { keyFields: false },
        User: { fields: { characters: { merge: false }, settings: { merge: true } } },
      },
    }),
  });
}
