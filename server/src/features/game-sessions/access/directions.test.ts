import { createSession, takeSeat, updateSession, type Player } from '../../../../test/factories';
import {
  act,
  arrive,
  inHours,
  invitationToken,
  refusalOf,
  seriesIds,
  sessionOf,
  verifiedPlayer,
} from '../../../../test/hosting';
import { useTestSite } from '../../../../test/test-site';
import { sendDueReminders } from '../news/reminders';

const MARKER = 'Zqxmarker';
const directions = `12 ${MARKER} Lane\nSide gate`;
const WATCH = `subscription ($id: ID!) {
  rosterChanged(gameSessionId: $id) { kind gameSession { title directions } }
}`;

const site = useTestSite();
let host: Player;
let player: Player;
beforeAll(async () => {
  [host, player] = [await verifiedPlayer(site), await verifiedPlayer(site)];
});

const seenBy = async (client: Player, id: string) =>
  (await sessionOf(client, id, 'directions')).directions;
const textOf = async (answer: Promise<Response>) => (await answer).text();

test('the host and the seated see them, and nobody else does by any path', async () => {
  const details = { directions, maxPlayers: 2, series: { frequency: 'WEEKLY', count: 2 } };
  const id = await createSession(host, { ...details, ...inHours(20) });
  const gameSessionId = id;
  const token = await invitationToken(host, id);
  const [second, waiting, invited, removed, onlooker, nextWeek] = [
    await verifiedPlayer(site),
    await verifiedPlayer(site),
    await verifiedPlayer(site),
    await verifiedPlayer(site),
    await site.player(),
    await site.player(),
  ];
  const admin = await site.player('ADMIN');
  await takeSeat(removed, id);
  await act(host, 'removePlayer', { gameSessionId, playerId: removed.id });
  for (const each of [player, second, waiting]) await arrive(each, id);
  await act(invited, 'acceptInvitation', { token });
  await takeSeat(nextWeek, (await seriesIds(host, id))[1]!);
  await act(host, 'inviteByEmail', { gameSessionId, email: invited.email });

  const outsiders = [waiting, invited, removed, onlooker, nextWeek, admin];
  const everyone = [host, player, ...outsiders];
  const watchers = everyone.map((client) => client.watch(WATCH, { id }));
  const watched = () =>
    Promise.all(watchers.map(async (watcher) => (await watcher.next()).gameSession.directions));
  const nulls = outsiders.map(() => null);
  expect(await watched()).toEqual([directions, directions, ...nulls]);
  const edited = await act(
    admin,
    'updateGameSession',
    { id, input: { directions: MARKER } },
    'gameSession { directions }',
  );
  expect(edited.gameSession).toEqual({ directions: null });
  expect(await watched()).toEqual([MARKER, MARKER, ...nulls]);
  await Promise.all(watchers.map((watcher) => watcher.close()));
  expect(await Promise.all(everyone.map((client) => seenBy(client, id)))).toEqual([
    MARKER,
    MARKER,
    ...nulls,
  ]);

  for (const client of outsiders) {
    const { nodes } = await client.ask('{ gameSessions { nodes { id directions } } }');
    expect(nodes).toContainEqual({ id, directions: null });
  }
  const search = `{ gameSessions(filter: { search: "${MARKER}" }) { totalCount } }`;
  for (const client of [host, onlooker, admin])
    expect(await client.ask(search)).toEqual({ totalCount: 0 });

  await sendDueReminders(site.server.services);
  await site.settle();
  const letters = await Promise.all(everyone.map(({ email }) => site.outbox.lettersTo(email)));
  const copies = [
    JSON.stringify(letters.flat().map(({ subject, text, html }) => [subject, text, html])),
    await textOf(player.download(`/sessions/${id}/calendar.ics`)),
    await textOf(fetch((await act(player, 'createCalendarFeed', {}, 'url')).url)),
    await textOf(player.download('/my-data.json')),
    await textOf(removed.download('/my-data.json')),
    JSON.stringify(await site.sql('SELECT * FROM notifications')),
    JSON.stringify(await site.sql('SELECT * FROM audit_entries')),
  ];
  for (const copy of copies) {
    expect(copy).toContain('Chains on the Hill Road');
    expect(copy).not.toContain(MARKER);
  }
  expect(copies.at(-1)).toContain('directionsReplaced');
  expect(site.logLines.join()).not.toContain(MARKER);
});

test('an open page loses them with the seat', async () => {
  const id = await createSession(host, { directions });
  await takeSeat(player, id);
  const watcher = player.watch(WATCH, { id });
  expect((await watcher.next()).gameSession.directions).toBe(directions);
  await act(host, 'removePlayer', { gameSessionId: id, playerId: player.id });
  expect(await watcher.next()).toMatchObject({
    kind: 'REMOVED',
    gameSession: { directions: null },
  });
  await watcher.close();
});

test('they go to a new host only on accepting, and leave the old one', async () => {
  const [earlier, id] = [
    await createSession(host, inHours(-5)),
    await createSession(host, { directions }),
  ];
  await takeSeat(player, earlier);
  await act(host, 'offerHandover', { gameSessionId: id, userId: player.id });
  expect(await seenBy(player, id)).toBeNull();
  await act(player, 'answerHandover', { gameSessionId: id, accepts: true });
  expect([await seenBy(player, id), await seenBy(host, id)]).toEqual([directions, null]);
});

test.each([
  ['has begun', inHours(-2), directions],
  ['has passed its end', inHours(-4), null],
  ['is in play past its end', { ...inHours(-4), status: 'ACTIVE' }, directions],
  ['was left in play days ago', { ...inHours(-48), status: 'ACTIVE' }, null],
  ['is completed', { status: 'COMPLETED' }, null],
  ['is cancelled', { status: 'CANCELLED' }, null],
])('a session that %s', async (_state, input, expected) => {
  const id = await createSession(host, { directions });
  await takeSeat(player, id);
  await updateSession(host, id, input);
  expect([await seenBy(host, id), await seenBy(player, id)]).toEqual([expected, expected]);
});

test('they are kept when omitted, cleared by null or a blank, and limited in length', async () => {
  const id = await createSession(host, { directions });
  await updateSession(host, id, { title: 'Renamed' });
  expect(await seenBy(host, id)).toBe(directions);
  for (const nothing of [null, ' ']) {
    await updateSession(host, id, { directions });
    await updateSession(host, id, { directions: nothing });
    expect(await seenBy(host, id)).toBeNull();
  }
  const input = { directions: 'x'.repeat(2001) };
  expect(await refusalOf(host, 'updateGameSession', { id, input })).toEqual(['tooLong']);
});
