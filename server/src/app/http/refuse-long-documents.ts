import type { RequestHandler } from 'express';
import { findBrokenTextLimit } from '../../platform/graphql/limits';

export const refuseLongDocuments: RequestHandler = (request, response, next) => {
  const { query } = (request.method === 'GET' ? request.query : request.body) as {
    query?: unknown;
  };
  const broken = typeof query === 'string' ? findBrokenTextLimit(query) : undefined;
  if (broken) response.status(400).json({ errors: [broken] });
  else next();
};
