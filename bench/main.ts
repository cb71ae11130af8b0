// Measures the built site beside its peers. docs/performance.md gives the method.
// It fails on a wrong answer or a missed event. A missed target is only reported.
import 'reflect-metadata';
import os from 'node:os';
import { parseArgs } from 'node:util';
import { startTemporaryPostgres } from '../server/test/temporary-postgres';
import { measureExport } from './measures/export';
import { measureFanOut } from './measures/fan-out';
import { measureManySockets } from './measures/many-sockets';
import { measureScaling } from './measures/scaling';
import { measureThroughput } from './measures/throughput';
import { installPostGraphile } from './peers/postgraphile';
import { FULL_PLAN, SMOKE_PLAN, type Plan } from './plan';
import { announce, count, toTable, type Result } from './report';
import { seedDatabase, type SeededDatabase } from './seed';

/** Room for the tables in memory, as a server of this size would be given. */
const POSTGRES_SETTINGS = ['shared_buffers=1GB', 'max_wal_size=4GB'];

async function measure(full: SeededDatabase, tenth: SeededDatabase, plan: Plan): Promise<void> {
  announce('Measuring requests a second');
  const throughput = await measureThroughput(full, plan);
  const results: Result[] = [...throughput.results];
  announce('Measuring pages at both sizes');
  results.push(...(await measureScaling(full, tenth, plan)));
  announce('Measuring a join with many subscribers');
  results.push(...(await measureFanOut(full, plan)));
  announce('Measuring many sockets');
  results.push(...(await measureManySockets(full, plan)));
  announce('Measuring an export');
  results.push(...(await measureExport(full)));

  const { rows } = await full.client.query<{ server_version: string }>('SHOW server_version');
  const machine = `${os.availableParallelism()} cores, Node ${process.versions.node}`;
  console.log(`\n${machine}, PostgreSQL ${rows[0]?.server_version}\n`);
  console.log(`${toTable(results)}\n`);
  console.log(`ratio to PostGraphile: ${throughput.ratio.toFixed(2)}`);
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { smoke: { type: 'boolean' } } });
  const plan = values.smoke ? SMOKE_PLAN : FULL_PLAN;
  installPostGraphile();

  const postgres = await startTemporaryPostgres(POSTGRES_SETTINGS);
  process.on('SIGINT', () => void postgres.stop().finally(() => process.exit(130)));
  try {
    announce(`Seeding ${count(plan.users)} users, and a tenth of that`);
    const full = await seedDatabase(postgres.url, plan.users);
    const tenth = await seedDatabase(postgres.url, plan.users / 10);
    await measure(full, tenth, plan).finally(() =>
      Promise.all([full.client.end(), tenth.client.end()]),
    );
  } finally {
    await postgres.stop();
  }
}

main().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
