import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { Router } from 'express';
import type { Context, Services } from '../../platform/context';
import { LIMITS } from '../../platform/graphql/limits';
import { createContext } from '../request-context';
import { refuseForeignOrigins } from './refuse-foreign-origins';
import { refuseLongDocuments } from './refuse-long-documents';

export function graphqlRoute(services: Services, apollo: ApolloServer<Context>): Router {
  const router = Router();
  router.use(
    refuseForeignOrigins(services.config),
    express.json({ limit: LIMITS.bodyBytes }),
    refuseLongDocuments,
  );
  // The sandbox asks this to learn which methods it can offer.
  router.options('/', (_request, response) =>
    response.set('Allow', 'POST, OPTIONS').sendStatus(204),
  );
  router.use(async (request, response, next) => {
    // Made out here because Apollo would show a failure's message, where ours masks it.
    const context = await createContext(services, request, response);
    response.set({ 'Cache-Control': 'no-store', 'X-Request-Id': context.requestId });
    // Express leaves no body on a GET, which Apollo's adapter takes for a set-up mistake.
    request.body ??= {};
    await expressMiddleware(apollo, { context: () => Promise.resolve(context) })(
      request,
      response,
      next,
    );
  });
  return router;
}
