import type { ApolloServer } from '@apollo/server';
import compression from 'compression';
import express, { type Express } from 'express';
import type { Context, Services } from '../../platform/context';
import { adminDownloadRoutes } from './admin-downloads';
import { downloadRoutes } from './downloads';
import { googleSignInRoutes } from './google-sign-in';
import { graphqlRoute } from './graphql-route';
import { handleErrors } from './handle-errors';
import { healthRoutes } from './health';
import { notificationRoutes } from './notification-routes';
import { securityHeaders } from './security-headers';
import { webAppRoutes } from './web-app';

export function createHttpApp(
  services: Services,
  apollo: ApolloServer<Context>,
  webDir: string,
): Express {
  const app = express();
  // Hashing every API answer is wasted work; static files bring their own validators.
  app.set('etag', false);
  app.use(securityHeaders(services.config));
  app.use(compression());
  app.use(healthRoutes(services));
  app.use('/graphql', graphqlRoute(services, apollo));
  app.use(downloadRoutes(services));
  app.use(adminDownloadRoutes(services));
  app.use(notificationRoutes(services));
  if (services.config.google) app.use(googleSignInRoutes(services, services.config.google));
  app.use(webAppRoutes(services.config, webDir));
  app.use(handleErrors(services.logger));
  return app;
}
