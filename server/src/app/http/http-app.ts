import type { ApolloServer } from '@apollo/server';
import compression from 'compression';
import express, { type Express } from 'express';
import type { Context, Services } from '../../platform/context';
import { hasOversizedHead } from '../header-limits';
import type { Metrics } from '../metrics/metrics';
import { webVitalsRoute } from '../metrics/metrics-routes';
import { adminDownloadRoutes } from './admin-downloads';
import { backupDownloadRoute } from './backup-download';
import { downloadRoutes } from './downloads';
import { googleSignInRoutes } from './google-sign-in';
import { graphqlRoute } from './graphql-route';
import { handleErrors } from './handle-errors';
import { healthRoutes } from './health';
import { notificationRoutes } from './notification-routes';
import { explainRefusedDownloads } from './refused-downloads';
import { logRequests } from './request-log';
import { securityHeaders } from './security-headers';
import { warnOfBlockedSockets } from './warn-of-blocked-sockets';
import { webAppRoutes } from './web-app';

interface Parts {
  apollo: ApolloServer<Context>;
  metrics: Metrics | undefined;
  webDir: string;
}

export function createHttpApp(services: Services, { apollo, metrics, webDir }: Parts): Express {
  const app = express();
  // Hashing every API response for an ETag is wasted work. Static files still get their own.
  app.set('etag', false);
  app.use(logRequests(services.logger, metrics));
  app.use((request, response, next) =>
    hasOversizedHead(request) ? response.sendStatus(431) : next(),
  );
  app.use(securityHeaders(services.config));
  app.use(compression());
  app.use('/graphql', warnOfBlockedSockets(services.logger), graphqlRoute(services, apollo));
  app.use(healthRoutes(services));
  if (metrics) app.use(webVitalsRoute(services.config, metrics));
  app.use(downloadRoutes(services));
  app.use(adminDownloadRoutes(services));
  app.use(backupDownloadRoute(services));
  app.use(notificationRoutes(services));
  if (services.config.google) app.use(googleSignInRoutes(services, services.config.google));
  app.use(webAppRoutes(services, apollo, webDir));
  app.use(explainRefusedDownloads);
  app.use(handleErrors(services.logger));
  return app;
}
