import fs from 'node:fs';
import path from 'node:path';
import { saveBackup } from '../src/platform/backup/save-backup';
import type { ApiClient } from './api-client';
import { buildClub, MEMBERS, type ClubKeys } from './club';
import { clubViews } from './club-views';
import type { Json } from './json';
import type { TestSite } from './test-site';

/** What a release showed each member of the club, kept beside the club's backup. */
export interface ClubRecord {
  keys: ClubKeys;
  views: Record<string, string>;
  seenBy: Record<string, Record<string, Json>>;
}

/** Runs each query as this client, and returns its data and error codes by name. */
export async function runViews(
  client: ApiClient,
  views: Record<string, string>,
): Promise<Record<string, Json>> {
  const seen: Record<string, Json> = {};
  for (const [name, query] of Object.entries(views)) {
    const answer = await client.send(query);
    const { errors = [] } = answer;
    seen[name] = {
      data: answer.data as unknown,
      errors: errors.map(({ extensions }) => extensions?.code),
    };
  }
  return seen;
}

/** Builds the club, and writes its backup, its files and what each member sees into a folder. */
export async function saveClubFixture(site: TestSite, folder: string): Promise<void> {
  const { db, jobs } = site.server.services;
  const stopJobs = (): void => {
    jobs.take = () => Promise.resolve(undefined);
  };
  const { members, keys } = await buildClub(site, stopJobs);
  const write = (name: string, text: string): void =>
    fs.writeFileSync(path.join(folder, name), text);

  const record: ClubRecord = { keys, views: clubViews(keys), seenBy: {} };
  for (const name of MEMBERS) record.seenBy[name] = await runViews(members[name], record.views);
  write('club.json', `${JSON.stringify(record)}\n`);

  const sheet: unknown = await members.seated.ask(
    `{ character(id: "${keys.characterId}") { exportJson } }`,
  );
  write('character.json', (sheet as { exportJson: string }).exportJson);
  write('my-data.json', await (await members.seated.download('/my-data.json')).text());
  write('catalog.json', await (await members.admin.download('/admin/catalog.json')).text());
  await saveBackup(db, path.join(folder, 'club.ctbackup'));
}
