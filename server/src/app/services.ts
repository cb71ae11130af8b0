import { seedCatalogMechanics } from '../features/catalog/mechanics/seed-catalog-mechanics';
import { seedCatalog } from '../features/catalog/seed-catalog';
import { seedCharacterMechanics } from '../features/characters/mechanics/seed-character-mechanics';
import { backupBeforeMigrating } from '../platform/backup/backup-before-migrating';
import type { Config } from '../platform/config';
import type { Services } from '../platform/context';
import type { Database } from '../platform/database/database';
import { openEmbeddedDatabase } from '../platform/database/embedded-database';
import { migrate } from '../platform/database/migrate';
import { openPostgresDatabase } from '../platform/database/postgres-database';
import { Broadcasts } from '../platform/events/broadcasts';
import { DomainEvents } from '../platform/events/domain-events';
import { JobQueue } from '../platform/jobs/job-queue';
import { createLogger, type Logger } from '../platform/logger';
import { databaseModel } from './database-model';
import { EVENT_HANDLERS } from './features';

export interface OpenServices {
  services: Services;
  /** Whether the database was empty until now. */
  isNew: boolean;
  close: () => Promise<void>;
}

/** Opens the database that the settings name, without migrating it. */
export function openDatabase(config: Config, logger: Logger): Promise<Database> {
  return config.databaseUrl
    ? openPostgresDatabase(config.databaseUrl, databaseModel, logger)
    : openEmbeddedDatabase(config.dataDir, databaseModel);
}

/** Opens, migrates and seeds the database, and starts the services that depend on it. */
export async function openServices(
  config: Config,
  logger: Logger = createLogger(config),
): Promise<OpenServices> {
  const database = await openDatabase(config, logger);
  const db = database.dataSource;
  const broadcasts = new Broadcasts(logger);

  const jobs = new JobQueue(db, logger);
  const close = async (): Promise<void> => {
    await jobs.stop();
    await database.close();
  };

  try {
    await backupBeforeMigrating(db, config, logger);
    const isNew = await migrate(db);
    await seedCatalog(db);
    await seedCatalogMechanics(db);
    await seedCharacterMechanics(db);
    await jobs.start();
    await database.listen(broadcasts);
    const domainEvents = new DomainEvents(EVENT_HANDLERS, jobs);
    return { services: { config, logger, db, broadcasts, jobs, domainEvents }, isNew, close };
  } catch (error) {
    await close();
    throw error;
  }
}
