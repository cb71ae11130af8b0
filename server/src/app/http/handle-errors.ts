import { STATUS_CODES } from 'node:http';
import type { ErrorRequestHandler } from 'express';
import { GraphQLError } from 'graphql';
import { isDatabaseOutage } from '../../platform/database/outage';
import { limitExceeded, LIMITS } from '../../platform/graphql/limits';
import { toUserError } from '../../platform/graphql/payload';
import { maskFault } from '../../platform/graphql/present-error';
import type { Logger } from '../../platform/logger';
import { Refusal } from '../../platform/refusal';
import { requestIdOf } from './request-log';

/** Some requests may be larger than usual. A refusal names the limit that applied to it. */
const LARGER_LIMITS = ['adminBodyBytes', 'importBodyBytes'] as const;

/** Sends errors from outside GraphQL in GraphQL's format. Express's own page would show a stack. */
export function handleErrors(logger: Logger): ErrorRequestHandler {
  return (error: { status?: number; type?: string; limit?: number }, request, response, next) => {
    const { status = 500, type } = error;
    if (response.headersSent) {
      next(error);
    } else if (error instanceof GraphQLError) {
      response.status(status).json({ errors: [error] });
    } else if (error instanceof Refusal) {
      const isThrottled = error.problems[0]?.code === 'RATE_LIMITED';
      response.status(isThrottled ? 429 : 400).json({ errors: error.problems.map(toUserError) });
    } else if (status >= 500) {
      const masked = maskFault({ logger, requestId: requestIdOf(request) }, error);
      response.status(isDatabaseOutage(error) ? 503 : 500).json({ errors: [masked] });
    } else if (type === 'entity.too.large') {
      const limit = LARGER_LIMITS.find((name) => LIMITS[name] === error.limit) ?? 'bodyBytes';
      response.status(status).json({ errors: [limitExceeded(limit)] });
    } else {
      const isBadJson = type === 'entity.parse.failed';
      const message = isBadJson ? 'The request body is not valid JSON.' : STATUS_CODES[status];
      response.status(status).json({ errors: [{ message, extensions: { code: 'BAD_REQUEST' } }] });
    }
  };
}
