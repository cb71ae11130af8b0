import type { ApiClient, Variables } from '../server/test/api-client';
import { createSession, takeSeat, updateSession, type Player } from '../server/test/factories';
import { addFoe, tableOf } from '../server/test/fight';
import { inHours, refusalOf } from '../server/test/hosting';

interface Ids {
  id: string;
}

const CALF = {
  name: 'The Calf',
  hp: 15,
  defence: 3,
  emblem: 'charging-bull',
  skills: [{ name: 'STRENGTH', bonus: 3 }],
  moves: [
    { name: 'Charge', skill: 'STRENGTH', damage: '1d6', range: '#NEAR' },
    { name: 'Eyes of Fire', damage: '1d4', isSpiritual: true, range: '#FAR' },
  ],
};
const LOOKOUT = { name: 'The Lookout', hp: 5, defence: 2, emblem: 'bandit', isHidden: true };

const SCENE = {
  title: 'Midnight at the scale',
  backdrop: '#MARKET',
  zones: [
    { name: 'The doors', spot: '#BOTTOM_LEFT' },
    { name: 'The public scale', spot: '#BOTTOM' },
    { name: 'Office stairs', spot: '#BOTTOM_RIGHT' },
  ],
};

/** Stages a session whose fight is under way, with a hit that waits to be applied. */
export async function stageFight(
  host: Player,
  players: { client: Player; characterIds: string[] }[],
): Promise<void> {
  const gameSessionId = await createSession(host, {
    ...inHours(0.01),
    title: 'Short Weight',
    description:
      'The market has locked its doors, and something is dragging a chain between the stalls.',
  });
  for (const { client, characterIds } of players)
    await takeSeat(client, gameSessionId, characterIds[0]);
  await updateSession(host, gameSessionId, { status: 'ACTIVE' });

  async function perform(client: ApiClient, mutation: string, args: Variables = {}): Promise<void> {
    const refusals = await refusalOf(client, mutation, { gameSessionId, ...args });
    if (refusals.length > 0) throw new Error(`${mutation}: ${refusals.join()}`);
  }

  await perform(host, 'updateScene', { input: SCENE });
  await perform(host, 'addClock', { input: { name: 'Time lost', size: 4 } });
  const calfId = await addFoe(host, gameSessionId, CALF);
  await addFoe(host, gameSessionId, LOOKOUT);
  const { turnOrder, scene } = await tableOf<{
    turnOrder: Ids[];
    scene: Record<'zones' | 'clocks', Ids[]>;
  }>(host, gameSessionId, 'turnOrder { id } scene { zones { id } clocks { id } }');
  for (const [index, zone] of [1, 0, 0, 1, 2].entries()) {
    await perform(host, 'moveToken', {
      turnId: turnOrder[index]?.id,
      zoneId: scene.zones[zone]?.id,
    });
  }
  await perform(host, 'adjustClock', { clockId: scene.clocks[0]?.id, by: 2 });
  await perform(host, 'setCreature', { key: 'rolling-calf' });
  await perform(host, 'revealLore', { key: 'sign-2' });
  await perform(host, 'postMessage', { body: '“Weigh it.”', speakerId: calfId });
  await perform(host, 'nextTurn');

  const [first, second] = players.map(({ client }) => client);
  if (!first || !second) throw new Error('The demo fight needs two players.');
  await perform(second, 'postMessage', {
    body: 'I want to slip up the stairs.',
    toUserId: host.id,
  });
  const actorId = turnOrder[0]?.id;
  const { actions } = await tableOf<{ actions: Ids[] }>(
    first,
    gameSessionId,
    `actions(actorId: "${actorId}") { id }`,
  );
  const input = {
    actorId,
    actionId: actions[0]?.id,
    targetIds: [calfId],
    faces: [8, 4],
    modifier: 2,
  };
  await perform(first, 'act', { input });
}
