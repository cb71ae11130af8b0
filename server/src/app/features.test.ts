// Forgetting one of a feature's duties must fail here, and not go unnoticed.
import { getMetadataArgsStorage } from 'typeorm';
import { useTestSite } from '../../test/test-site';
import { DomainEvent } from '../platform/events/domain-events';
import { JobKind } from '../platform/jobs/job-queue';
import { EVENT_HANDLERS, JOB_KINDS, PERSONAL_DATA } from './features';

const site = useTestSite();

/** The tables from which a chain of these foreign keys leads to the users. */
async function tablesLeadingToUsers(foreignKeys: string): Promise<string[]> {
  const rows = await site.sql<{ name: string }>(`
    WITH RECURSIVE found (id) AS (
      SELECT 'users'::regclass::oid
      UNION
      SELECT conrelid FROM pg_constraint JOIN found ON confrelid = found.id
      WHERE contype = 'f' AND ${foreignKeys}
    )
    SELECT id::regclass::text AS name FROM found`);
  return rows.map(({ name }) => name);
}

function tableOf({ entity }: { entity: new () => object }): string {
  return site.server.services.db.getMetadata(entity).tableName;
}

test('every table that refers to a user says how it is exported and erased', async () => {
  // A column can name a person without a foreign key, as the audit log's does.
  const byColumn = await site.sql<{ name: string }>(`
    SELECT tablename AS name FROM pg_tables JOIN information_schema.columns ON table_name = tablename
    WHERE schemaname = 'public' AND column_name ~ '(user|admin|actor|author|owner|player)_id$|email$'`);
  const referring = [...(await tablesLeadingToUsers('true')), ...byColumn.map(({ name }) => name)];

  expect(PERSONAL_DATA.map(tableOf).sort()).toEqual([...new Set(referring)].sort());
});

test('a table that leaves erasure to its foreign keys has ones that cascade', async () => {
  const cascading = await tablesLeadingToUsers("confdeltype = 'c'");
  const relying = PERSONAL_DATA.filter(({ erase }) => erase === 'cascade').map(tableOf);

  expect(relying.filter((table) => !cascading.includes(table))).toEqual([]);
});

test('every entity is listed by a feature', () => {
  const listed = site.server.services.db.entityMetadatas.map(({ target }) => target);
  const unlisted = getMetadataArgsStorage().tables.filter(({ target }) => !listed.includes(target));
  expect(unlisted).toEqual([]);
});

test('every event has a handler', () => {
  const handled = new Set(EVENT_HANDLERS.map(({ event }) => event));
  expect(handled).toEqual(new Set(DomainEvent.all));
});

test('every kind of job has one handler', () => {
  const namesOf = (kinds: { name: string }[]) => kinds.map(({ name }) => name).sort();
  expect(namesOf(JOB_KINDS)).toEqual(namesOf(JobKind.all));
});
