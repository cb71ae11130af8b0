import fs from 'node:fs';
import { databaseModel } from '../../src/app/database-model';
import { JOB_KINDS } from '../../src/app/features';
import { openDatabase } from '../../src/app/services';
import { discordPost } from '../../src/features/discord/post';
import { BackupFile } from '../../src/platform/backup/backup-file';
import { restoreBackup } from '../../src/platform/backup/restore-backup';
import { loadConfig } from '../../src/platform/config';
import { QueueWorker } from '../../src/platform/jobs/queue-worker';
import { HELD_QUEUES } from '../../src/platform/jobs/queues';
import { createLogger } from '../../src/platform/logger';
import { downloadBackup } from '../backup-file';
import { createSession, takeSeat, updateSession, type Player } from '../factories';
import { act, refusalOf } from '../hosting';
import { REQUEST_RESET } from '../operations';
import { useScratch } from '../scratch';
import { useDiscordStandIn, WEBHOOK } from '../stand-ins';
import { copyTemplate, type TestDatabase } from '../test-database';
import { useTestSite, type TestSite } from '../test-site';

const [REAL, TRIAL] = ['http://play.example.org', 'http://trial.example.org'];
const discord: NodeJS.ProcessEnv = {};
const posts = useDiscordStandIn(discord);
const realEnv: NodeJS.ProcessEnv = { PUBLIC_URL: REAL };
beforeAll(() => void Object.assign(realEnv, discord));
const real = useTestSite(realEnv);
const scratch = useScratch();

let admin: Player;
let player: Player;
let gameSessionId: string;
let backup: Buffer;

// The backup holds a mail about a message, and a Discord post, that are both waiting.
beforeAll(async () => {
  [admin, player] = [await real.player('ADMIN'), await real.player()];
  await real.sql('UPDATE users SET email_verified = true');
  gameSessionId = await createSession(admin);
  await takeSeat(player, gameSessionId);
  await act(admin, 'setDiscordWebhook', { gameSessionId, url: WEBHOOK });
  await act(admin, 'postMessage', { gameSessionId, body: 'Bring salt' });
  await real.settle();

  const { db, jobs } = real.server.services;
  const post = { gameSessionId, kind: 'changed' } as const;
  await db.transaction((transaction) =>
    jobs.enqueueAll(transaction, discordPost, [post], { delaySeconds: 3600 }),
  );
  backup = await downloadBackup(admin);
});
beforeEach(() => void (posts.length = 0));

function saved(content: Buffer): string {
  const file = scratch.file('site.ctbackup');
  fs.writeFileSync(file, content);
  return file;
}

/** Restores in this process, which is much quicker than the command. */
async function restored(content: Buffer): Promise<TestDatabase> {
  const target = await scratch.database(copyTemplate);
  const config = loadConfig(target.env);
  const logger = createLogger(config);
  const known = databaseModel.migrations.map(({ name }) => name);
  const file = await BackupFile.open(saved(content), known);
  const database = await openDatabase(config, logger);
  await restoreBackup({ db: database.dataSource, logger, jobKinds: JOB_KINDS }, file);
  await database.close();
  return target;
}

function siteAt(PUBLIC_URL: string, database: TestDatabase): Promise<TestSite> {
  return scratch.site(database, { ...discord, PUBLIC_URL });
}

function as(person: Player, site: TestSite) {
  return Object.assign(site.visitor(), { cookie: person.cookie });
}

async function heldOn(site: TestSite) {
  const selection = 'heldDeliveries { backupPublicUrl mailCount discordPostCount }';
  return (await as(admin, site).ask(`{ backupStatus { ${selection} } }`)).heldDeliveries;
}

/** Makes every job due, and has a worker look at each queue that can be held. */
async function jobsTakenWhenDue(site: TestSite): Promise<number> {
  await site.sql("UPDATE pgboss.job SET start_after = now() WHERE state = 'created'");
  for (const queue of HELD_QUEUES) {
    const worker = new QueueWorker(site.server.services, queue, () => Promise.resolve());
    worker.wake();
    await worker.stop();
  }
  return site.count("pgboss.job WHERE name <> 'accountMail' AND state <> 'created'");
}

async function subjectsTo(site: TestSite, { email }: Player) {
  return (await site.outbox.lettersTo(email)).map(({ subject }) => subject);
}

test('at another address, only account mail goes until an admin releases the rest', async () => {
  const trial = await siteAt(TRIAL, await restored(backup));
  await updateSession(as(admin, trial), gameSessionId, { title: 'Only a trial' });
  await trial.restart();
  await trial.visitor().ask(REQUEST_RESET, { email: player.email });
  await trial.outbox.waitFor(player.email, 'Reset');
  expect(await jobsTakenWhenDue(trial)).toBe(0);
  expect([posts, await subjectsTo(trial, player)]).toEqual([[], [expect.any(String)]]);
  expect(await heldOn(trial)).toEqual({ backupPublicUrl: REAL, mailCount: 2, discordPostCount: 2 });

  expect(await refusalOf(as(admin, trial), 'releaseHeldDeliveries', {})).toEqual([]);
  await trial.settle();
  expect([posts.length, (await subjectsTo(trial, player)).length]).toEqual([2, 3]);
  expect(await heldOn(trial)).toBeNull();

  const audited = '{ auditLog(first: 1) { nodes { change { fields { field before after } } } } }';
  expect((await as(admin, trial).ask(audited)).nodes[0].change.fields).toEqual(
    expect.arrayContaining([
      { field: 'mail', before: '2 held', after: 'released' },
      { field: 'discordPosts', before: '2 held', after: 'released' },
    ]),
  );
});

test('what is discarded is never sent, later news is, and a second discard is refused', async () => {
  const moved = await siteAt(TRIAL, await restored(backup));
  const discard = () => refusalOf(as(admin, moved), 'releaseHeldDeliveries', { discardHeld: true });
  expect(await discard()).toEqual([]);
  await act(as(admin, moved), 'postMessage', { gameSessionId, body: 'And rice' });
  expect(await discard()).toEqual(['nothingHeld']);

  await moved.runDelayedJobs();
  const letters = await moved.outbox.lettersTo(player.email);
  expect(letters.map(({ text }) => text)).toEqual([expect.stringContaining('And rice')]);
  expect([posts, letters[0]!.text]).toEqual([[], expect.not.stringContaining('Bring salt')]);
});

test("at the backup's own address nothing is held, even if the site moves later", async () => {
  const recovered = await siteAt(REAL, await restored(backup));
  expect(await heldOn(recovered)).toBeNull();
  await recovered.runDelayedJobs();
  expect([posts.length, (await subjectsTo(recovered, player)).length]).toEqual([1, 1]);

  await recovered.stop();
  expect(await heldOn(await siteAt(TRIAL, recovered.database))).toBeNull();
});

test("a held copy's own backup is held too, at the copy's address", async () => {
  const trial = await siteAt(TRIAL, await restored(backup));
  const again = await siteAt(TRIAL, await restored(await downloadBackup(as(admin, trial))));
  expect(await heldOn(again)).toEqual({ backupPublicUrl: REAL, mailCount: 1, discordPostCount: 1 });
});

test.each([
  [
    'another address',
    () => saved(backup),
    `a backup or the data folder of ${REAL}, which is not its PUBLIC_URL`,
  ],
  [
    'no address, as in 0.1.0',
    () => 'server/test/releases/0.1.0/site.ctbackup',
    'a backup that records no PUBLIC_URL',
  ],
])('restoring and starting both say that a backup has %s', async (_what, file, origin) => {
  const { env } = await scratch.database(copyTemplate);
  const notice = new RegExp(`made from ${origin}.* held until an admin releases them`);
  expect((await scratch.run(env, 'restore', file())).output).toMatch(notice);

  const server = scratch.start(env);
  await server.url();
  expect(server.output).toMatch(notice);
});
