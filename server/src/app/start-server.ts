import { createServer } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import { siteUrl, type Config } from '../platform/config';
import type { Services } from '../platform/context';
import { prepareDataFolder } from '../platform/database/private-folder';
import { assertBroadcastsArrive } from '../platform/events/assert-broadcasts-arrive';
import { holdCopiedFolder } from '../platform/jobs/hold-copied-folder';
import { JobWorker } from '../platform/jobs/job-worker';
import type { Logger } from '../platform/logger';
import { JOB_HANDLERS } from './features';
import { MAX_HEAD_BYTES } from './header-limits';
import { startHousekeeping } from './housekeeping';
import { startApollo } from './http/apollo';
import { createHttpApp } from './http/http-app';
import { drain, listen } from './http/listening';
import { BUILT_WEB_DIR } from './http/web-app';
import { Metrics } from './metrics/metrics';
import { createMetricsApp } from './metrics/metrics-routes';
import { createSchema } from './schema';
import { openServices } from './services';
import { attachSockets } from './sockets/socket-server';

export interface RunningServer {
  url: string;
  services: Services;
  /** Whether the database was empty until this start. */
  isNew: boolean;
  /** Lets requests finish, tells sockets to reconnect, and closes the database. */
  stop: () => Promise<void>;
}

interface ServerOptions {
  logger?: Logger;
  webDir?: string;
  /** False only for a throwaway site. */
  dailyBackups?: boolean;
  /** Servers in one process can share it, because it holds nothing of a site's own. */
  schema?: GraphQLSchema;
}

export async function startServer(
  settings: Config,
  {
    logger,
    webDir = BUILT_WEB_DIR,
    dailyBackups = true,
    schema = createSchema(),
  }: ServerOptions = {},
): Promise<RunningServer> {
  const config = structuredClone(settings);
  // Backups and the outbox use DATA_DIR even with PostgreSQL. The embedded database prepares the
  // folder itself when it opens.
  if (config.databaseUrl) prepareDataFolder(config.dataDir);
  const { services, isNew, close } = await openServices(config, logger);
  const apollo = await startApollo(schema, services.logger);

  const server = createServer({ maxHeaderSize: MAX_HEAD_BYTES });
  const sockets = attachSockets(server, services, schema);
  const metrics = config.metrics && new Metrics(services.db, sockets.count);
  const metricsServer = metrics && createServer(createMetricsApp(metrics));
  server.on('request', createHttpApp(services, { apollo, metrics, webDir }));
  const stopHousekeeping = startHousekeeping(services, { dailyBackups });
  const worker = new JobWorker(services, JOB_HANDLERS);

  const stop = async (): Promise<void> => {
    await Promise.all([stopHousekeeping(), drain(server), sockets.stop(), worker.stop()]);
    if (metricsServer) await drain(metricsServer);
    await apollo.stop();
    await close();
  };

  try {
    if (config.databaseUrl) await assertBroadcastsArrive(services);
    else await holdCopiedFolder(services.db.manager, config);
    // Port 0 asks for any free one; links and the origin check need to know which it was.
    config.port = await listen(server, config);
    if (config.metrics && metricsServer) {
      config.metrics.port = await listen(metricsServer, config.metrics, 'METRICS_');
    }
    await worker.start();
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: siteUrl(config), services, isNew, stop };
}
