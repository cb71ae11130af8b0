import {
  createCharacter,
  createSession,
  takeSeat,
  updateSession,
  type Player,
} from '../../../../test/factories';
import {
  DELETE_CHARACTER,
  DELETE_SESSION,
  LEAVE,
  REMOVE_PLAYER,
  ROSTER_CHANGED,
  UPDATE_PROFILE,
  UPDATE_SESSION,
} from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';
import { rosterChanges } from '../records/roster-changes';

const site = useTestSite();
let host: Player;
let player: Player;
let id: string;

beforeEach(async () => {
  [host, player] = [await site.player(), await site.player()];
  id = await createSession(host);
});

async function watch(client: Player, query = ROSTER_CHANGED) {
  const watcher = client.watch(query, { id });
  expect(await watcher.next()).toMatchObject({ kind: 'SNAPSHOT' });
  return watcher;
}

test('a subscriber hears every kind of change, each with the roster as it then is', async () => {
  const watcher = await watch(host);
  const by = { player: { id: player.id } };
  const seated = { gameSession: { seats: [{ characterName: 'Moonshine' }] } };
  const empty = { gameSession: { seats: [] } };

  const characterId = await takeSeat(player, id);
  expect(await watcher.next()).toMatchObject({ kind: 'JOINED', ...by, ...seated });
  await player.ask(LEAVE, { id });
  expect(await watcher.next()).toMatchObject({ kind: 'LEFT', ...by, ...empty });

  await takeSeat(player, id, characterId);
  await watcher.next();
  await host.ask(REMOVE_PLAYER, { id, playerId: player.id });
  expect(await watcher.next()).toMatchObject({ kind: 'REMOVED', ...by, ...empty });

  await takeSeat(player, id, characterId);
  await watcher.next();
  await player.ask(DELETE_CHARACTER, { id: characterId });
  expect(await watcher.next()).toMatchObject({ kind: 'LEFT', ...by, ...empty });

  await updateSession(host, id, { status: 'CONFIRMED' });
  expect(await watcher.next()).toMatchObject({
    kind: 'UPDATED',
    gameSession: { status: 'CONFIRMED' },
  });
  await host.ask(DELETE_SESSION, { id });
  expect(await watcher.next()).toEqual({ kind: 'DELETED', player: null, gameSession: null });
  expect(await watcher.ending()).toBe('completed');
});

test('a refusal, a rollback, a second join and another session announce nothing', async () => {
  const characterId = await takeSeat(player, id);
  const watcher = await watch(host);
  await host.ask(UPDATE_SESSION, { id, input: { title: '' } });
  await takeSeat(player, id, characterId);
  await takeSeat(player, await createSession(host), characterId);
  const rollback = site.server.services.db.transaction(async (transaction) => {
    await rosterChanges.publish(transaction, { gameSessionId: id, kind: 'JOINED' });
    throw new Error('rolled back');
  });
  await expect(rollback).rejects.toThrow('rolled back');

  await player.ask(LEAVE, { id });
  expect(await watcher.next()).toMatchObject({ kind: 'LEFT' });
});

test('going private ends the stream for onlookers, and removal ends it for a player', async () => {
  await takeSeat(player, id);
  const [onlooker, seated] = [await watch(await site.player()), await watch(player)];

  await updateSession(host, id, { isPublic: false });
  expect(await onlooker.ending()).toBe('completed');
  expect(await seated.next()).toMatchObject({ kind: 'UPDATED' });

  await host.ask(REMOVE_PLAYER, { id, playerId: player.id });
  expect(await seated.ending()).toBe('completed');
});

test('each event is resolved with fresh data and the present role', async () => {
  const admin = await site.player('ADMIN');
  const watcher = await watch(
    admin,
    'subscription ($id: ID!) { rosterChanged(gameSessionId: $id) { kind gameSession { gameMaster { displayName email } } } }',
  );
  await site.setRole(admin, 'USER');
  await host.ask(UPDATE_PROFILE, { input: { displayName: 'Renamed' } });
  await updateSession(host, id, { title: 'Changed' });

  expect(await watcher.nextResult()).toMatchObject({
    data: {
      rosterChanged: { gameSession: { gameMaster: { displayName: 'Renamed', email: null } } },
    },
    errors: [{ extensions: { code: 'FORBIDDEN' } }],
  });
});

test('subscribers who share an event still each see only their own view of it', async () => {
  const query = `subscription ($id: ID!) { rosterChanged(gameSessionId: $id) {
    kind gameSession { viewerCanEdit seats { health { hp } character { name } } }
  } }`;
  const [asHost, asOnlooker] = [await watch(host, query), await watch(await site.player(), query)];
  await takeSeat(player, id);

  expect((await asHost.next()).gameSession).toEqual({
    viewerCanEdit: true,
    seats: [{ health: { hp: 6 }, character: { name: 'Moonshine' } }],
  });
  expect((await asOnlooker.next()).gameSession).toEqual({
    viewerCanEdit: false,
    seats: [{ health: null, character: null }],
  });
});

test('an event takes the same SQL for twelve subscribers as for one', async () => {
  const statementsFor = async (audience: number) => {
    id = await createSession(host);
    const guest = await site.player();
    const characterId = await createCharacter(guest);
    const watchers = await Promise.all(
      Array.from({ length: audience }, async () => watch(await site.player())),
    );
    return site.countStatements(async () => {
      await takeSeat(guest, id, characterId);
      await Promise.all(watchers.map((watcher) => watcher.next()));
    });
  };
  expect(await statementsFor(12)).toBe(await statementsFor(1));
});

test('after a gap in notifications, subscribers get a snapshot', async () => {
  const watcher = await watch(host);
  await site.sql("UPDATE game_sessions SET title = 'Missed' WHERE id = $1", [id]);
  site.server.services.broadcasts.reportGap();
  expect(await watcher.next()).toMatchObject({
    kind: 'SNAPSHOT',
    gameSession: { title: 'Missed' },
  });
});

test('a stopping server tells sockets to reconnect, and a new subscription begins with what was missed', async () => {
  const watcher = await watch(host);
  await site.restart();
  expect(await watcher.ending()).toMatchObject({ closed: 1001 });

  host.url = player.url = site.url;
  await takeSeat(player, id);
  expect(await host.watch(ROSTER_CHANGED, { id }).next()).toMatchObject({
    kind: 'SNAPSHOT',
    gameSession: { seats: [{ player: { id: player.id } }] },
  });
});
