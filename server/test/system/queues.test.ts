import { discordPost } from '../../src/features/discord/post';
import { FIRST_RELEASE_QUEUE } from '../../src/platform/jobs/queues';
import { eventually } from '../eventually';
import { createSession, signUp, updateSession } from '../factories';
import { act } from '../hosting';
import { REQUEST_RESET } from '../operations';
import { seatedTable, sheetOf } from '../play';
import { useDiscordStandIn, useStallingMailServer, WEBHOOK } from '../stand-ins';
import { useTestSite } from '../test-site';

const env: NodeJS.ProcessEnv = {};
const posts = useDiscordStandIn(env);
const mail = useStallingMailServer(env);
const site = useTestSite(env);

const isReset = (subject: string) => /reset/i.test(subject);

async function hookedSession(host, title: string): Promise<string> {
  const gameSessionId = await createSession(host, { title });
  await act(host, 'setDiscordWebhook', { gameSessionId, url: WEBHOOK });
  return gameSessionId;
}

/** Fails if a stalled mail had to time out first, since its job would then be waiting to retry. */
async function expectResetAndPostGetThrough(player, title: string) {
  await player.ask(REQUEST_RESET, { email: player.email });
  await hookedSession(player, title);
  await eventually(() => {
    expect(mail.subjectsTo(player.email).filter(isReset)).toHaveLength(1);
    expect(posts.join()).toContain(title);
  });
  expect(site.logLines.join()).not.toContain('A job failed');
}

test('three stalled account mails hold neither a reset mail nor a Discord post', async () => {
  const player = await site.player();
  mail.stalls = (to) => to.startsWith('slow');
  for (const number of [1, 2, 3]) await signUp(site.url, `slow${number}@example.com`);

  await expectResetAndPostGetThrough(player, 'Past three');
  expect(mail.stalled).toHaveLength(3);

  mail.goOn();
  await site.settle();
  expect(mail.subjectsTo('slow1@example.com')).toHaveLength(1);
});

test('the stalled mail of a bulk cancellation holds no reset mail, Discord post or play', async () => {
  const [admin, host, seated, player] = [
    await site.player('ADMIN'),
    await site.player(),
    await site.player(),
    await site.player(),
  ];
  const id: string[] = [];
  for (let day = 10; day < 22; day += 1) {
    const table = await seatedTable(host, seated, { localStart: `2099-04-${day}T19:00` });
    id.push(table.gameSessionId);
  }
  const { gameSessionId, characterId } = await seatedTable(host, player);
  await act(player, 'adjustCounter', { characterId, counter: '#NARRATIVE_CONTROL', by: -3 });
  await site.settle();
  const before = mail.subjectsTo(seated.email).length;

  mail.stalls = (to) => to === seated.email;
  await act(admin, 'bulkCancelGameSessions', { filter: { id }, expectedCount: id.length });
  await eventually(() => expect(mail.stalled).not.toEqual([]));
  await expectResetAndPostGetThrough(player, 'Past twelve');

  // Play does not wait for any job, so the points are there when the answer is.
  await updateSession(host, gameSessionId, { status: 'ACTIVE' });
  expect(await sheetOf(player, characterId, 'narrativeControl')).toEqual({ narrativeControl: 3 });
  expect(await site.count("pgboss.job WHERE data ->> 'kind' = 'freshNarrativeControl'")).toBe(0);

  mail.goOn();
  await site.settle();
  expect(mail.subjectsTo(seated.email)).toHaveLength(before + id.length);
});

test("one post goes ahead of a bulk action's many, though it was queued after them", async () => {
  const host = await site.player();
  const [many, one] = [await hookedSession(host, 'Many'), await hookedSession(host, 'One')];
  await site.settle();
  posts.length = 0;

  const { db, jobs } = site.server.services;
  await db.transaction(async (transaction) => {
    const bulk = Array(30).fill({ gameSessionId: many, kind: 'changed' });
    await jobs.enqueueAll(transaction, discordPost, bulk);
    await jobs.enqueue(transaction, discordPost, { gameSessionId: one, kind: 'changed' });
    await transaction.query(
      "UPDATE pgboss.job SET created_on = now() + interval '1 second' WHERE data #>> '{payload,gameSessionId}' = $1",
      [one],
    );
  });
  await site.settle();
  expect([posts.length, posts[0]]).toEqual([31, expect.stringContaining('One')]);
});

test('what 0.1.0 left in its single queue moves to the right ones, and runs once', async () => {
  const [host, player] = [await site.player(), await site.player()];
  const { gameSessionId, characterId } = await seatedTable(host, player, { title: 'Left over' });
  await act(host, 'setDiscordWebhook', { gameSessionId, url: WEBHOOK });
  await act(player, 'adjustCounter', { characterId, counter: '#NARRATIVE_CONTROL', by: -3 });
  await site.settle();
  posts.length = 0;

  const left = [
    { kind: 'accountMail', payload: { kind: 'resetPassword', to: player.email } },
    { kind: 'discordPost', payload: { gameSessionId, kind: 'changed' } },
    { kind: 'freshNarrativeControl', payload: { gameSessionId, gameMasterId: host.id } },
  ];
  await site.sql(
    `INSERT INTO pgboss.job (name, data, start_after)
     SELECT $1, data, now() + interval '1 hour' FROM jsonb_array_elements($2::text::jsonb) AS data`,
    [FIRST_RELEASE_QUEUE, JSON.stringify(left)],
  );
  await site.restart();
  expect(
    await site.sql("SELECT name FROM pgboss.job WHERE state = 'created' ORDER BY name"),
  ).toEqual([{ name: 'accountMail' }, { name: 'discord' }, { name: 'jobs' }]);

  await site.runDelayedJobs();
  player.url = site.url;
  expect(mail.subjectsTo(player.email).filter(isReset)).toHaveLength(1);
  expect(posts).toEqual([expect.stringContaining('Left over')]);
  expect(await sheetOf(player, characterId, 'narrativeControl')).toEqual({ narrativeControl: 3 });
});
