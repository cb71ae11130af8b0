import v8 from 'node:v8';
import { startServer } from '../app/start-server';
import { issueFirstAdminLink } from '../features/accounts/admins';
import { assertMailedLinksWork, type Config } from '../platform/config';
import { describeServer } from '../platform/database/postgres-address';
import { describeDeliveryHold, readDeliveryHold } from '../platform/jobs/delivery-hold';
import { outboxDir } from '../platform/mail/outbox';

const EXIT_DELAY_MS = 500;

function describeData({ databaseUrl, dataDir }: Config): string {
  if (!databaseUrl) return `The data is in ${dataDir}`;
  return `The data is in ${describeServer(databaseUrl)}, and its backups are in ${dataDir}`;
}

export async function serve(config: Config): Promise<void> {
  assertMailedLinksWork(config);
  // On a machine with memory to spare, V8 would let the heap grow to four times what is in use. A
  // tighter bound than this one lowers throughput.
  v8.setFlagsFromString('--heap-growing-percent=150');
  const server = await startServer(config);
  // Use `on`, not `once`, because the terminal and npm may each pass on the same Ctrl+C.
  const signalled = new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
  });

  const firstAdminLink = await issueFirstAdminLink(server.services);
  console.log(describeData(config));
  if (server.isNew) console.log('This is a new site: no data was there before.');
  const hold = await readDeliveryHold(server.services.db.manager, config);
  if (hold) console.log(describeDeliveryHold(hold));
  console.log(`Cotton Tree is running at ${server.url}`);
  const { metrics } = server.services.config;
  if (metrics) console.log(`Metrics are at http://${metrics.host}:${metrics.port}/metrics`);
  if (!config.smtpUrl)
    console.log(`SMTP_URL is not set, so mail is written to ${outboxDir(config)}`);
  if (firstAdminLink) {
    console.log(`There is no admin yet. To become the first, open ${firstAdminLink}`);
  }

  await signalled;
  await server.stop();
  // A silent mail server could otherwise keep the process alive until its connection times out.
  setTimeout(() => process.exit(), EXIT_DELAY_MS).unref();
}
