import { GraphQLError } from 'graphql';

export const LIMITS = {
  bodyBytes: 262_144,
  /** Room for the largest catalog file, escaped inside a request. */
  adminBodyBytes: 8_388_608,
  /** Room for the largest character file, in a request that imports one. */
  importBodyBytes: 4_194_304,
  messageBytes: 32_768,
  documentLength: 50_000,
  lines: 1000,
  tokens: 2000,
  depth: 12,
  aliases: 30,
  cost: 25_000,
  pageSize: 100,
  sockets: 20,
  subscriptions: 50,
  unreadEvents: 200,
  unreadBytes: 4_194_304,
} as const;

export type LimitName = keyof typeof LIMITS;

const WHAT_IS_LIMITED: Record<LimitName, string> = {
  bodyBytes: 'bytes in a request body',
  adminBodyBytes: "bytes in an admin's request body",
  importBodyBytes: 'bytes in a request that imports a character',
  messageBytes: 'bytes in a socket message',
  documentLength: 'characters in a document',
  lines: 'lines in a document',
  tokens: 'tokens in a document',
  depth: 'levels of depth',
  aliases: 'aliases',
  cost: 'points of cost',
  pageSize: 'rows as the page size',
  sockets: 'open sockets for one user',
  subscriptions: 'subscriptions for one user',
  unreadEvents: 'unread events',
  unreadBytes: 'unread bytes on a socket',
};

export function limitExceeded(limit: LimitName): GraphQLError {
  return new GraphQLError(`Limit exceeded: at most ${LIMITS[limit]} ${WHAT_IS_LIMITED[limit]}.`, {
    extensions: { code: 'LIMIT_EXCEEDED', limit, max: LIMITS[limit] },
  });
}

/** Checked before parsing: to place each error, graphql-js reads the document's lines again. */
export function findBrokenTextLimit(document: string): GraphQLError | undefined {
  if (document.length > LIMITS.documentLength) return limitExceeded('documentLength');
  const lines = document.split(/\r\n|[\n\r]/).length;
  return lines > LIMITS.lines ? limitExceeded('lines') : undefined;
}
