import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Context } from '../context';
import { isDatabaseOutage } from '../database/outage';
import { Refusal } from '../refusal';
import { limitExceeded, LIMITS } from './limits';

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

/** The error as a client may see it. One that needs no change is given as `formatted`. */
export function presentError(
  request: Request,
  error: GraphQLError,
  formatted: GraphQLFormattedError = error.toJSON(),
): GraphQLFormattedError {
  const cause = rootCause(error);
  const { locations, path } = error;

  if (cause instanceof Refusal) {
    const [problem] = cause.problems;
    const code = problem?.code === 'INVALID' ? 'BAD_USER_INPUT' : problem?.code;
    return { message: cause.message, locations, path, extensions: { ...problem, code } };
  }
  if (!(cause instanceof GraphQLError)) return { ...maskFault(request, cause), locations, path };
  // graphql-js reports its token limit as a syntax error.
  if (error.message.includes(`${LIMITS.tokens} tokens`)) return limitExceeded('tokens').toJSON();
  return formatted;
}

function rootCause(error: Error): Error {
  const wrapped = error instanceof GraphQLError ? error.originalError : undefined;
  return wrapped ? rootCause(wrapped) : error;
}
