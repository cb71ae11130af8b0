import { randomUUID } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import type { ErrorRequestHandler } from 'express';
import { limitExceeded } from '../../platform/graphql/limits';
import { maskFault } from '../../platform/graphql/present-error';
import type { Logger } from '../../platform/logger';

/** Answers errors from outside GraphQL in its shape. Express's own page would show a stack. */
export function handleErrors(logger: Logger): ErrorRequestHandler {
  return (error: { status?: number; type?: string }, _request, response, next) => {
    const { status = 500, type } = error;
    if (response.headersSent) {
      next(error);
    } else if (status >= 500) {
      response
        .status(500)
        .json({ errors: [maskFault({ logger, requestId: randomUUID() }, error)] });
    } else if (type === 'entity.too.large') {
      response.status(status).json({ errors: [limitExceeded('bodyBytes')] });
    } else {
      const isBadJson = type === 'entity.parse.failed';
      const message = isBadJson ? 'The request body is not valid JSON.' : STATUS_CODES[status];
      response.status(status).json({ errors: [{ message, extensions: { code: 'BAD_REQUEST' } }] });
    }
  };
}
