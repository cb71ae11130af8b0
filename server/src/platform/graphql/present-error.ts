import { GraphQLError, isValueNode, type GraphQLFormattedError } from 'graphql';
import type { Context } from '../context';
import { isDatabaseOutage } from '../database/outage';
import { Refusal } from '../refusal';
import { shorten } from '../shorten';

export const MAX_ERRORS = 10;
/** As many guarded values as an operation's cost allows, so that each has its error. */
const MAX_DENIALS = 5000;
const MAX_LOCATIONS = 5;
const MAX_MESSAGE_LENGTH = 400;

type Request = Pick<Context, 'logger' | 'requestId'>;

/** How many this process has masked. GraphQL answers them with status 200, so nothing else shows it. */
export const faults = { count: 0 };

/** Logs a fault of ours, and gives the client only the id to find it by. */
export function maskFault({ logger, requestId }: Request, err: unknown): GraphQLFormattedError {
  faults.count += 1;
  if (isDatabaseOutage(err)) {
    logger.warn({ requestId, reason: (err as Error).message }, 'The database does not answer');
    return {
      message: 'The site cannot reach its database. Try again shortly.',
      extensions: { code: 'UNAVAILABLE', requestId },
    };
  }
  logger.error({ err, requestId }, 'Unexpected error');
  return {
    message: `Something went wrong on the server (request ${requestId}).`,
    extensions: { code: 'INTERNAL_SERVER_ERROR', requestId },
  };
}

/** Denials and the first few other errors, as a client may see them. The last counts the rest. */
export function presentErrors(
  request: Request,
  errors: readonly GraphQLError[],
  formatted: readonly GraphQLFormattedError[] = [],
): GraphQLFormattedError[] {
  const room = { denials: MAX_DENIALS, others: MAX_ERRORS };
  const shown: GraphQLFormattedError[] = [];
  const omitted: GraphQLError[] = [];
  for (const [index, error] of errors.entries()) {
    const kind = isDenial(error) ? 'denials' : 'others';
    room[kind] -= 1;
    if (room[kind] < 0) omitted.push(error);
    else shown.push(presentError(request, error, formatted[index]));
  }
  const last = shown.at(-1);
  if (!last || omitted.length === 0) return shown;

  // A fault of ours must reach the log, however many errors came before it.
  const fault = omitted.map(rootCause).find(isFault);
  if (fault) maskFault(request, fault);
  const extensions = { ...last.extensions, omittedErrors: omitted.length };
  return shown.with(-1, { ...last, extensions });
}

/** The error as a client may see it. One that needs no masking is based on `formatted`. */
export function presentError(
  request: Request,
  error: GraphQLError,
  formatted: GraphQLFormattedError = error.toJSON(),
): GraphQLFormattedError {
  const cause = rootCause(error);
  const { path } = error;
  const locations = error.locations?.slice(0, MAX_LOCATIONS);
  if (isFault(cause)) return { ...maskFault(request, cause), locations, path };

  if (cause instanceof Refusal) {
    const [problem] = cause.problems;
    const code = problem?.code === 'INVALID' ? 'BAD_USER_INPUT' : problem?.code;
    const message = shorten(cause.message, MAX_MESSAGE_LENGTH);
    return { message, locations, path, extensions: { ...problem, code } };
  }
  const message = shorten(formatted.message, MAX_MESSAGE_LENGTH);
  const extensions = isBadArgument(error)
    ? { ...formatted.extensions, code: 'BAD_USER_INPUT' }
    : formatted.extensions;
  return { ...formatted, message, locations, extensions };
}

function isDenial({ extensions }: GraphQLError): boolean {
  return extensions.code === 'FORBIDDEN' || extensions.code === 'UNAUTHENTICATED';
}

function isFault(cause: Error): boolean {
  return !(cause instanceof Refusal || cause instanceof GraphQLError);
}

/** graphql-js finds a null for an argument with a default only as it runs, and gives it no code. */
function isBadArgument({ nodes, extensions }: GraphQLError): boolean {
  return !extensions.code && nodes?.[0] !== undefined && isValueNode(nodes[0]);
}

function rootCause(error: Error): Error {
  const wrapped = error instanceof GraphQLError ? error.originalError : undefined;
  return wrapped ? rootCause(wrapped) : error;
}
