import { lockForBooking } from '../../src/features/game-sessions/access/lock-game-session';
import { createSession, PASSWORD, takeSeat } from '../factories';
import { refusalOf } from '../hosting';
import { openTable } from '../open-table';
import { useTestSite } from '../test-site';

const site = useTestSite();

test('play goes on while a booking holds the whole series', async () => {
  const [host, player] = [await site.player(), await site.player()];
  const series = { frequency: 'WEEKLY', count: 2 };
  const gameSessionId = await createSession(host, { series });
  await takeSeat(player, gameSessionId);

  const refusals = await site.server.services.db.transaction(async (booking) => {
    await lockForBooking(booking, [gameSessionId]);
    return [
      await refusalOf(player, 'roll', { input: { gameSessionId, dice: '2d6' } }),
      await refusalOf(player, 'postMessage', { gameSessionId, body: 'Ready' }),
      await refusalOf(player, 'setPaused', { gameSessionId, isPaused: true }),
      await refusalOf(host, 'nextTurn', { gameSessionId }),
    ];
  });
  expect(refusals).toEqual([[], [], [], []]);
});

test("a pause and the game master's changes to a new scene all count when they come at once", async () => {
  const [host, player] = [await site.player(), await site.player()];
  for (let round = 0; round < 10; round += 1) {
    const gameSessionId = await createSession(host);
    await takeSeat(player, gameSessionId);
    const input = { name: 'Duppy', hp: 5, defence: 2 };
    await Promise.all([
      refusalOf(host, 'addFoe', { gameSessionId, input }),
      refusalOf(player, 'setPaused', { gameSessionId, isPaused: true }),
    ]);
    expect(
      await host.ask(
        `{ table(gameSessionId: "${gameSessionId}") { isPaused turnOrder { isFoe } } }`,
      ),
    ).toEqual({ isPaused: true, turnOrder: [{ isFoe: false }, { isFoe: true }] });
  }
});

test('a one-off bonus goes to one of many racing rolls, and other changes are kept', async () => {
  const host = await site.player();
  const table = await openTable(host);
  const artiste = await table.seat(await site.player(), 'Artiste');
  for (let round = 0; round < 4; round += 1) {
    await refusalOf(host, 'applyOutcome', { entryId: (await artiste.use('Rhyme Book')).id });
    const [rolls] = await Promise.all([
      Promise.all(Array.from({ length: 5 }, () => artiste.roll({ skill: 'CREATE', faces: [4] }))),
      table.asHost('adjustFoeHp', { turnId: table.foeId, by: -1 }),
    ]);
    expect(rolls.map(({ outcome }) => outcome.total).sort()).toEqual([5, 5, 5, 5, 6]);
  }
  expect((await table.turnOf(table.foeId)).hp).toBe(11);
});

test('rolls and messages that race the deletion of their session or author leave nothing behind', async () => {
  for (let round = 0; round < 6; round += 1) {
    const [host, player] = [await site.player(), await site.player()];
    const gameSessionId = await createSession(host);
    await takeSeat(player, gameSessionId);
    const racer = site.visitor({ cookie: player.cookie });
    const play = `mutation {
      roll(input: { gameSessionId: "${gameSessionId}", dice: "1d6", label: "MARKER" }) { __typename }
      postMessage(gameSessionId: "${gameSessionId}", body: "MARKER") { __typename }
    }`;
    const deletion =
      round % 2 === 0
        ? refusalOf(host, 'deleteGameSession', { id: gameSessionId })
        : refusalOf(player, 'deleteAccount', { input: { currentPassword: PASSWORD } });
    const answers = await Promise.all(Array.from({ length: 6 }, () => racer.send(play)));

    expect(await deletion).toEqual([]);
    expect(JSON.stringify(answers)).not.toContain('INTERNAL_SERVER_ERROR');
    expect(await site.count("rolls WHERE label LIKE '%MARKER%'")).toBe(0);
    expect(await site.count("messages WHERE body = 'MARKER'")).toBe(0);
  }
});
