import { GraphQLError, isValueNode, type GraphQLFormattedError } from 'graphql';
import type { Context } from '../context';
import { isDatabaseOutage } from '../database/outage';
import { Refusal } from '../refusal';
import { shorten } from '../shorten';

export const MAX_ERRORS = 10;
/** The cost limit allows this many guarded values, so every denial can have its own error. */
const MAX_DENIALS = 5000;
const MAX_LOCATIONS = 5;
const MAX_MESSAGE_LENGTH = 400;

type Request = Pick<Context, 'logger' | 'requestId'>;

/** Counts masked errors for the metrics. GraphQL sends them with status 200, which hides them. */
export const faults = { count: 0 };

/** Logs an unexpected error, and returns a generic one with the request id to look it up by. */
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

/**
 * Returns the errors that a client may see: access denials, and the first few others. If any are
 * left out, the last one says how many in `omittedErrors`.
 */
export function presentErrors(
  request: Request,
  errors: readonly GraphQLError[],
  formatted: readonly GraphQLFormattedError[] = [],
): GraphQLFormattedError[] {
  const remaining = { denials: MAX_DENIALS, others: MAX_ERRORS };
  const shown: GraphQLFormattedError[] = [];
  const omitted: GraphQLError[] = [];
  for (const [index, error] of errors.entries()) {
    const kind = isDenial(error) ? 'denials' : 'others';
    remaining[kind] -= 1;
    if (remaining[kind] < 0) omitted.push(error);
    else shown.push(presentError(request, error, formatted[index]));
  }
  const last = shown.at(-1);
  if (!last || omitted.length === 0) return shown;

  // An unexpected error must be logged even if it is left out of the response.
  const fault = omitted.map(rootCause).find(isFault);
  if (fault) maskFault(request, fault);
  const extensions = { ...last.extensions, omittedErrors: omitted.length };
  return shown.with(-1, { ...last, extensions });
}

/** Returns the error as a client may see it. If it needs no masking, it is based on `formatted`. */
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

/** graphql-js rejects a null for an argument with a default only at run time, and sets no code. */
function isBadArgument({ nodes, extensions }: GraphQLError): boolean {
  return !extensions.code && nodes?.[0] !== undefined && isValueNode(nodes[0]);
}

function rootCause(error: Error): Error {
  const wrapped = error instanceof GraphQLError ? error.originalError : undefined;
  return wrapped ? rootCause(wrapped) : error;
}
