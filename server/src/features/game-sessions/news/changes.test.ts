import { mock } from 'node:test';
import { SET_SUSPENDED } from '../../../../test/admin-operations';
import { calendarPartOf } from '../../../../test/calendar-part';
import {
  createSession,
  PASSWORD,
  type Player,
  takeSeat,
  uniqueEmail,
  updateSession,
} from '../../../../test/factories';
import {
  act,
  arrive,
  inHours,
  invitationToken,
  rosterOf,
  sessionOf,
  verifiedPlayer,
} from '../../../../test/hosting';
import { DELETE_ACCOUNT } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();

const inboxOf = async (player: Player, selection = 'kind') =>
  (await player.ask(`{ notifications { nodes { ${selection} } } }`)).nodes;

async function table(details = {}) {
  const [host, player] = [await verifiedPlayer(site), await verifiedPlayer(site)];
  const id = await createSession(host, details);
  await takeSeat(player, id);
  return { host, player, id };
}

async function invited(host: Player, id: string) {
  const guest = await verifiedPlayer(site);
  await act(guest, 'acceptInvitation', { token: await invitationToken(host, id) });
  return guest;
}

test('each change is told with its new value, to those who may see it', async () => {
  const { host, player, id } = await table();
  const guest = await invited(host, id);
  await updateSession(host, id, {
    localStart: '2099-03-15T19:00',
    location: 'Rum shop',
    contentNotes: 'Spiders',
    directions: '12 Hill Road',
  });

  const [place, notes] = [
    { field: 'location', value: 'Rum shop' },
    { field: 'contentNotes', value: 'Spiders' },
  ];
  const selection = 'kind count changes { field value }';
  expect(await inboxOf(player, selection)).toEqual([
    {
      kind: 'RESCHEDULED',
      count: 1,
      changes: [place, { field: 'directions', value: '12 Hill Road' }, notes],
    },
  ]);
  expect(await inboxOf(guest, selection)).toEqual([
    { kind: 'RESCHEDULED', count: 1, changes: [place, notes] },
  ]);
  expect((await site.outbox.waitFor(player.email, 'New time')).text).toMatch(
    /March 15.*Rum shop.*Address or link: changed.*Spiders/s,
  );
  expect((await site.outbox.waitFor(guest.email, 'New time')).text).not.toContain(
    'Address or link',
  );

  await updateSession(host, id, { directions: '13 Hill Road' });
  expect([(await inboxOf(player)).length, (await inboxOf(guest)).length]).toEqual([2, 1]);
  await act(host, 'removePlayer', { gameSessionId: id, playerId: player.id });
  expect(JSON.stringify(await inboxOf(player, selection))).not.toContain('directions');

  await host.ask(DELETE_ACCOUNT, { input: { currentPassword: PASSWORD } });
  expect(await site.count("notifications WHERE params::text LIKE '%Rum shop%'")).toBe(0);
});

test('mail about one session adds, updates and cancels one calendar entry', async () => {
  const [host, email] = [await verifiedPlayer(site), uniqueEmail()];
  const id = await createSession(host, {
    title: 'Salt; rice, and rum',
    location: 'A private yard',
  });
  await act(host, 'inviteByEmail', { gameSessionId: id, email });
  const invitation = calendarPartOf(await site.outbox.waitFor(email, 'An invitation'));
  await updateSession(host, id, { localStart: '2099-03-15T19:00' });
  const move = calendarPartOf(await site.outbox.waitFor(email, 'New time'));
  await act(host, 'deleteGameSession', { id });
  const cancellation = calendarPartOf(await site.outbox.waitFor(email, 'Cancelled'));

  const entry = {
    uid: `${id}@cotton-tree`,
    summary: 'Salt; rice, and rum',
    attendee: `mailto:${email}`,
    organizer: invitation.organizer,
    location: '',
  };
  expect([invitation, move, cancellation]).toMatchObject([
    {
      ...entry,
      method: 'REQUEST',
      sequence: '0',
      dtstart: '2099-03-15T00:00:00Z',
      description: expect.stringContaining('/invitation?token='),
    },
    { ...entry, method: 'REQUEST', sequence: '1', dtstart: '2099-03-16T00:00:00Z' },
    { ...entry, method: 'CANCEL', sequence: '2', status: 'CANCELLED' },
  ]);
  expect(invitation.organizer).toMatch(/^mailto:no-reply@/);
});

test("a player's calendar part has the details and the link, and a cancellation outranks it", async () => {
  const { host, player, id } = await table({ location: 'Rum shop' });
  await updateSession(host, id, { localStart: '2099-03-15T19:00' });
  const move = calendarPartOf(await site.outbox.waitFor(player.email, 'New time'));
  await updateSession(host, id, { status: 'CANCELLED' });
  expect(move).toMatchObject({
    sequence: '1',
    location: 'Rum shop',
    description: expect.stringContaining(`/sessions/${id}`),
  });
  expect(calendarPartOf(await site.outbox.waitFor(player.email, 'Cancelled'))).toMatchObject({
    method: 'CANCEL',
    uid: move.uid,
    sequence: '2',
  });
});

test('moving a session into the past is told, and news that has waited past its session is not mailed', async () => {
  const { host, player, id } = await table();
  await updateSession(host, id, inHours(-48));
  await site.outbox.waitFor(player.email, 'New time');

  const late = await table(inHours(2));
  const stranger = uniqueEmail();
  await site.settle();
  await site.sql(
    "INSERT INTO delivery_hold (backup_public_url, backup_created_at) VALUES ('https://elsewhere.example', now())",
  );
  await act(late.host, 'inviteByEmail', { gameSessionId: late.id, email: stranger });
  await updateSession(late.host, late.id, inHours(3));
  mock.timers.enable({ apis: ['Date'], now: Date.now() + 7 * 86_400_000 });
  await site.sql('DELETE FROM delivery_hold');
  await site.settle().finally(() => mock.timers.reset());
  expect(await site.outbox.lettersTo(stranger)).toEqual([]);
  expect((await site.outbox.lettersTo(late.player.email)).map(({ subject }) => subject)).toEqual([
    'Verify your email address',
  ]);
});

test('a handover says how many sessions it covers, and declining it is told', async () => {
  const { host, player, id } = await table({ series: { frequency: 'WEEKLY', count: 3 } });
  await act(host, 'offerHandover', { gameSessionId: id, userId: player.id, andFollowing: true });
  expect(await sessionOf(player, id, 'viewerHandoverCount')).toEqual({ viewerHandoverCount: 3 });
  expect(await sessionOf(host, id, 'viewerHandoverCount')).toEqual({ viewerHandoverCount: 0 });
  await act(player, 'answerHandover', { gameSessionId: id, accepts: false });
  expect((await inboxOf(host, 'kind count'))[0]).toEqual({ kind: 'HANDOVER_DECLINED', count: 3 });
});

test('a suspended player is passed over on the waitlist, and seated once restored', async () => {
  const { host, player, id } = await table({ maxPlayers: 2 });
  const [second, suspended, next, admin] = [
    await site.player(),
    await site.player(),
    await site.player(),
    await site.player('ADMIN'),
  ];
  await arrive(second, id, 'Second');
  await arrive(suspended, id, 'Suspended');
  await arrive(next, id, 'Next');
  await admin.ask(SET_SUSPENDED, { userId: suspended.id, isSuspended: true });
  for (const leaver of [player, second])
    await act(leaver, 'leaveGameSession', { gameSessionId: id });
  expect(await rosterOf(host, id)).toEqual([['Next'], ['Suspended']]);
  await admin.ask(SET_SUSPENDED, { userId: suspended.id, isSuspended: false });
  expect(await rosterOf(host, id)).toEqual([['Next', 'Suspended'], []]);
});

test('a suspended player gets no mail', async () => {
  const { host, player, id } = await table();
  await site.sql('UPDATE users SET suspended_at = now() WHERE id = $1', [player.id]);
  await updateSession(host, id, { status: 'CANCELLED' });
  await site.settle();
  const subjects = (await site.outbox.lettersTo(player.email)).map(({ subject }) => subject);
  expect(subjects).toEqual(['Verify your email address']);
});
