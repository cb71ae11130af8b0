import {
  createSession,
  PASSWORD,
  takeSeat,
  uniqueEmail,
  updateSession,
  type Player,
} from '../../../../test/factories';
import { act, inHours, verifiedPlayer } from '../../../../test/hosting';
import { UPDATE_SETTINGS } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';
import { sendDueReminders } from './reminders';

const site = useTestSite();
const remind = () => sendDueReminders(site.server.services);

async function table(details = {}) {
  const [host, player] = [await verifiedPlayer(site), await verifiedPlayer(site)];
  const id = await createSession(host, details);
  await takeSeat(player, id);
  return { host, player, id, gameSessionId: id };
}

/** All but the mail that every new account gets. */
async function newsTo(player: Player) {
  await site.settle();
  return (await site.outbox.lettersTo(player.email)).filter(({ headers }) => headers.has('list'));
}

const subjectsTo = async (player: Player) =>
  (await newsTo(player)).map(({ subject }) => subject!.split(/:| in | to /)[0]);

test('the bell counts live, and reading is for its owner alone', async () => {
  const { host, player, id } = await table();
  const watcher = player.watch('subscription { inboxChanged { unreadCount } }');
  expect(await watcher.next()).toEqual({ unreadCount: 0 });
  await updateSession(host, id, { description: 'Only reworded' });
  await updateSession(host, id, { location: 'The wharf' });
  expect(await watcher.next()).toEqual({ unreadCount: 1 });

  const { nodes } = await player.ask('{ notifications { nodes { id kind actorName } } }');
  expect(nodes).toMatchObject([{ kind: 'CHANGED', actorName: host.email.split('@')[0] }]);
  await act(host, 'markNotificationsRead', { ids: [nodes[0].id, 'malformed'] });
  expect(await player.ask('{ inbox { unreadCount } }')).toEqual({ unreadCount: 1 });
  await act(player, 'markNotificationsRead');
  expect(await watcher.next()).toEqual({ unreadCount: 0 });
  await watcher.close();
});

test.each([
  [{}, ['An invitation', 'Changed', 'New messages', 'Reminder']],
  [{ gameInvites: false }, ['Changed', 'New messages', 'Reminder']],
  [{ messageNotifications: false }, ['An invitation', 'Changed', 'Reminder']],
  [{ sessionReminders: false }, ['An invitation', 'Changed', 'New messages']],
  [{ emailNotifications: false }, []],
])('with the settings %j, the mail is %j', async (input, subjects) => {
  const { host, player, id, gameSessionId } = await table(inHours(20));
  await player.ask(UPDATE_SETTINGS, { input });
  await act(host, 'inviteByEmail', { gameSessionId, email: player.email });
  await updateSession(host, id, { location: 'The wharf' });
  await act(host, 'postMessage', { gameSessionId, body: 'Hello' });
  await remind();
  await site.runDelayedJobs();
  expect((await subjectsTo(player)).sort()).toEqual(subjects);
  expect(await player.ask('{ inbox { unreadCount } }')).toEqual({ unreadCount: 3 });
});

test('messages are mailed in batches, as text, and not once they have been read', async () => {
  const { host, player, gameSessionId } = await table({ title: 'A <i>title</i>' });
  const post = (body: string) => act(host, 'postMessage', { gameSessionId, body });
  await post('One <script>');
  await post('Two');
  expect(await newsTo(player)).toEqual([]);
  await site.runDelayedJobs();
  await post('Three');
  await site.runDelayedJobs();
  expect(await player.ask('{ notifications { nodes { count } } }')).toEqual({
    nodes: [{ count: 3 }],
  });
  await post('Four');
  await act(player, 'markNotificationsRead', { gameSessionId });
  await site.runDelayedJobs();

  const letters = await newsTo(player);
  expect(letters.map(({ text }) => text!.match(/One|Two|Three|Four/g))).toEqual([
    ['One', 'Two'],
    ['Three'],
  ]);
  expect(letters[0]!.html).not.toMatch(/<script>|<i>/);
});

test('one click unsubscribes by POST, with no cookie or redirect, and a GET changes nothing', async () => {
  const { player } = await table(inHours(20));
  await remind();
  const [letter] = await newsTo(player);
  const header = (name: string) => letter!.headerLines.find(({ key }) => key === name)!.line;
  expect(header('list-unsubscribe-post')).toContain('List-Unsubscribe=One-Click');
  const url = /<(.+)>/.exec(header('list-unsubscribe'))![1]!;
  const settings = async () =>
    (await player.ask('{ viewer { settings { emailNotifications sessionReminders } } }')).settings;

  await fetch(url);
  expect(await settings()).toEqual({ emailNotifications: true, sessionReminders: true });
  const post = (address: string) =>
    fetch(address, { method: 'POST', body: 'List-Unsubscribe=One-Click', redirect: 'manual' });
  expect((await post(url.replace('sessionReminders', 'emailVerified'))).status).toBe(400);
  expect((await post(url)).status).toBe(200);
  expect(await settings()).toEqual({ emailNotifications: true, sessionReminders: false });
});

describe('reminders', () => {
  const timePasses = (id: string, hours: number) =>
    site.sql(
      "UPDATE game_sessions SET scheduled_at = scheduled_at - $2 * interval '1 hour' WHERE id = $1",
      [id, hours],
    );

  async function remindersTo(player: Player) {
    await remind();
    return (await subjectsTo(player)).filter((subject) => subject === 'Reminder').length;
  }

  test('go a day and an hour before, once each, through a restart', async () => {
    const { host, player, id } = await table(inHours(25));
    expect(await remindersTo(player)).toBe(0);
    await timePasses(id, 2);
    expect([await remindersTo(player), await remindersTo(host)]).toEqual([1, 1]);
    await site.restart();
    await timePasses(id, 20);
    expect(await remindersTo(player)).toBe(1);
    await timePasses(id, 2.5);
    expect([await remindersTo(player), await remindersTo(player)]).toEqual([2, 2]);
  });

  test('follow a rescheduling', async () => {
    const { host, player, id } = await table(inHours(20));
    expect(await remindersTo(player)).toBe(1);
    await updateSession(host, id, inHours(48));
    expect(await remindersTo(player)).toBe(1);
    await timePasses(id, 25);
    expect(await remindersTo(player)).toBe(2);
  });

  test('never go for a cancelled session or a past one', async () => {
    const [cancelled, past] = [await table(inHours(0.5)), await table(inHours(-0.1))];
    await updateSession(cancelled.host, cancelled.id, { status: 'CANCELLED' });
    expect([await remindersTo(cancelled.player), await remindersTo(past.player)]).toEqual([0, 0]);
  });

  test('are dropped from the queue if the session is cancelled before their mail goes', async () => {
    const { host, player, id } = await table(inHours(0.5));
    expect(await remindersTo(player)).toBe(1);
    await updateSession(host, id, { status: 'CANCELLED' });
    await site.settle();
    await site.sql(
      `UPDATE pgboss.job SET state = 'created' WHERE data #>> '{payload,notificationId}' IN
      (SELECT id::text FROM notifications WHERE kind = 'REMINDER' AND user_id = $1)`,
      [player.id],
    );
    expect(await remindersTo(player)).toBe(1);
  });
});

test('tidying away a session that was played long ago tells nobody', async () => {
  const { host, player, id } = await table(inHours(-100));
  await updateSession(host, id, { status: 'CANCELLED' });
  expect(await player.ask('{ inbox { unreadCount } }')).toEqual({ unreadCount: 0 });
});

test('deleting a session that is still to come tells its players', async () => {
  const { host, player, id } = await table();
  await act(host, 'deleteGameSession', { id });
  expect(await subjectsTo(player)).toEqual(['Cancelled']);
  expect(await player.ask('{ notifications { nodes { gameSessionId } } }')).toEqual({
    nodes: [{ gameSessionId: null }],
  });
});

test("mail gives the table's time by the zone rules that we ship", async () => {
  const { host, player, id } = await table();
  await updateSession(host, id, { localStart: '2099-01-15T19:00', timeZone: 'America/Vancouver' });
  expect((await newsTo(player))[0]!.text).toMatch(
    /January 15, 2099 at 7:00\sPM \(America\/Vancouver\)/,
  );
});

describe('an address that is not verified', () => {
  const NOTICE = 'There is news for you on Cotton Tree';
  const wholeOf = (letters) =>
    JSON.stringify(letters.map(({ subject, text, html }) => [subject, text, html]));

  test('gets invitations, and otherwise only notices that say to look at the site', async () => {
    const [host, player] = [await site.player(), await site.player()];
    await site.sql("UPDATE users SET display_name = 'Zqx' WHERE id = ANY($1)", [
      [host.id, player.id],
    ]);
    const id = await createSession(host, { title: 'Zqx title', ...inHours(20) });
    const gameSessionId = id;
    await takeSeat(player, id);
    const steps = [
      () => updateSession(host, id, { location: 'Zqx place' }),
      () => act(host, 'postMessage', { gameSessionId, body: 'Zqx message' }),
      remind,
      () => updateSession(host, id, inHours(40)),
      () => act(host, 'offerHandover', { gameSessionId, userId: player.id }),
      () => act(host, 'removePlayer', { gameSessionId, playerId: player.id, reason: 'Zqx reason' }),
    ];
    for (const step of steps) {
      await step();
      await site.runDelayedJobs();
    }
    const letters = await newsTo(player);
    expect(letters.map(({ subject }) => subject)).toEqual(steps.map(() => NOTICE));
    expect(wholeOf(letters)).not.toMatch(new RegExp(`Zqx|Jamaica|${id}`));

    await act(host, 'inviteByEmail', { gameSessionId, email: player.email });
    expect((await newsTo(player)).at(-1)!.subject).toBe('An invitation to Zqx title');
  });

  test('gets only a notice of what was queued before the account moved to it', async () => {
    const { host, player, gameSessionId } = await table();
    await act(host, 'postMessage', { gameSessionId, body: 'Zqx message' });
    const email = uniqueEmail();
    await act(player, 'changeEmail', { input: { email, currentPassword: PASSWORD } });
    await site.runDelayedJobs();

    expect(await newsTo(player)).toEqual([]);
    const letters = await newsTo({ email } as Player);
    expect(letters.map(({ subject }) => subject)).toEqual([NOTICE]);
    expect(wholeOf(letters)).not.toContain('Zqx');
  });
});
