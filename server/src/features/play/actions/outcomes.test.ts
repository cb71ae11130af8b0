import fc from 'fast-check';
import { createCharacter, PASSWORD, takeSeat, type Player } from '../../../../test/factories';
import { addFoe, CALF, feedOf, startFight, tableOf, type Fight } from '../../../../test/fight';
import { act, refusalOf } from '../../../../test/hosting';
import type { Json } from '../../../../test/json';
import { sheetOf } from '../../../../test/play';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let host: Player;
let player: Player;
let fight: Fight;
let gameSessionId: string;
beforeEach(async () => {
  [host, player] = [await site.player(), await site.player()];
  fight = await startFight(host, player);
  ({ gameSessionId } = fight);
});

const ENTRY = 'entry { id text ... on Outcome { status warnings isByHand results { amount } } }';

/** With a 8 and a modifier of 1 the staff beats any d8 of a foe with no defence. */
async function strike(damage: number, more = {}) {
  const { heroId: actorId, staffId: actionId, foeId } = fight;
  const input = { actorId, actionId, targetIds: [foeId], faces: [8, damage], modifier: 1, ...more };
  return (await act(player, 'act', { gameSessionId, input }, ENTRY)).entry;
}

async function charge(damage: number) {
  const input = {
    actorId: fight.foeId,
    actionId: 'move:Charge',
    targetIds: [fight.heroId],
    faces: [1, damage],
  };
  return (await act(host, 'act', { gameSessionId, input }, ENTRY)).entry;
}

async function numbers() {
  const { turnOrder } = await tableOf<Json>(host, gameSessionId, 'turnOrder { hp }');
  const sheet = await sheetOf(player, fight.characterId, 'hp physicalHarm spiritualHarm');
  return { ...sheet, foeHp: turnOrder[1].hp };
}

const settle = (mutation: string, entryId: string) => refusalOf(host, mutation, { entryId });

test('a hit waits, applies once however many ask at once, and is undone once', async () => {
  const entry = await strike(4);
  expect(entry).toMatchObject({ status: 'WAITING', isByHand: true, results: [{ amount: -4 }] });
  expect(entry.text).toMatch(/^Moonshine hits The Calf: 1\d beats \d\. 4 damage\.$/);
  expect((await numbers()).foeHp).toBe(15);
  expect(await refusalOf(player, 'applyOutcome', { entryId: entry.id })).toEqual(['notGameMaster']);

  await Promise.all(Array.from({ length: 5 }, () => settle('applyOutcome', entry.id)));
  expect((await numbers()).foeHp).toBe(11);
  await Promise.all(Array.from({ length: 5 }, () => settle('undoOutcome', entry.id)));
  expect((await numbers()).foeHp).toBe(15);
});

test('applying any outcomes keeps every number in range, and undoing them restores all', async () => {
  const start = await numbers();
  const blows = fc.array(fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 6 })), {
    maxLength: 8,
    size: 'max',
  });
  const property = fc.asyncProperty(blows, async (list) => {
    const steps: [string, object][] = [];
    for (const [isFoes, damage] of list) {
      const before = await numbers();
      const { id } = await (isFoes ? charge(damage) : strike(damage));
      expect(await settle('applyOutcome', id)).toEqual([]);
      const hp = Math.max(0, before.hp - (isFoes ? damage : 0));
      expect(await numbers()).toEqual({
        hp,
        physicalHarm: hp === 0 ? 1 : 0,
        spiritualHarm: 0,
        foeHp: Math.max(0, before.foeHp - (isFoes ? 0 : damage)),
      });
      steps.unshift([id, before]);
    }
    for (const [id, before] of steps) {
      expect(await settle('undoOutcome', id)).toEqual([]);
      expect(await numbers()).toEqual(before);
    }
    expect(await numbers()).toEqual(start);
  });
  await fc.assert(property, { seed: 15, numRuns: 6 });
});

test('the game master changes, redirects or dismisses an outcome, but not once it is applied', async () => {
  const { id: entryId } = await strike(4);
  const input = { by: 2, targetId: fight.heroId };
  const changed = await act(host, 'changeOutcome', { entryId, input }, ENTRY);
  expect(changed.entry.text).toMatch(/hits The Calf.* Moonshine: −6 HP/);

  await settle('dismissOutcome', entryId);
  expect(await settle('applyOutcome', entryId)).toEqual(['outcomeSettled']);
  await settle('undoOutcome', entryId);
  await settle('applyOutcome', entryId);
  expect(await numbers()).toEqual({ hp: 0, physicalHarm: 0, spiritualHarm: 1, foeHp: 15 });
  expect(await refusalOf(host, 'changeOutcome', { entryId, input })).toEqual(['outcomeSettled']);
});

test('with "apply at once" nothing waits', async () => {
  await act(host, 'updateScene', { gameSessionId, input: { appliesAtOnce: true } });
  expect(await strike(5)).toMatchObject({ status: 'APPLIED' });
  expect((await numbers()).foeHp).toBe(10);
});

test('a reroll costs Narrative Control, and the first outcome can then never be applied', async () => {
  const { id: entryId } = await strike(4);
  expect(await refusalOf(host, 'rerollOutcome', { entryId })).toEqual(['cannotReroll']);
  expect((await act(player, 'rerollOutcome', { entryId }, ENTRY)).entry.isByHand).toBe(false);
  expect(await refusalOf(player, 'rerollOutcome', { entryId })).toEqual(['cannotReroll']);
  expect(await settle('applyOutcome', entryId)).toEqual(['outcomeSettled']);
  expect(await settle('undoOutcome', entryId)).toEqual(['cannotUndo']);
  expect(await sheetOf(player, fight.characterId, 'narrativeControl')).toEqual({
    narrativeControl: 2,
  });
});

test("a reroll leaves the defender's dice as they fell, in an action and in a plain contest", async () => {
  fight = await startFight(host, player, { diceSystem: 'D6_POOL' });
  ({ gameSessionId } = fight);
  await act(host, 'updateFoe', { gameSessionId, turnId: fight.foeId, input: { defence: 10 } });
  const dice = 'entry { id ... on Outcome { rolls { dice { opposingFaces } } } }';
  const input = { actorId: fight.heroId, actionId: fight.staffId, targetIds: [fight.foeId] };
  const { entry } = await act(player, 'act', { gameSessionId, input }, dice);
  expect(entry.rolls[0].dice.opposingFaces).toHaveLength(10);
  expect((await act(player, 'rerollOutcome', { entryId: entry.id }, dice)).entry.rolls).toEqual(
    entry.rolls,
  );

  const contest = { gameSessionId, characterId: fight.characterId, skill: 'LUCK', against: 10 };
  const faces = 'roll { id outcome { opposingFaces } }';
  const { roll } = await act(player, 'roll', { input: contest }, faces);
  expect((await act(player, 'reroll', { id: roll.id }, faces)).roll.outcome).toEqual(roll.outcome);
});

test('the feed tells who goes down, gains a condition or appears, and the host what waits', async () => {
  const { id: entryId } = await charge(6);
  await strike(0, { faces: [1], modifier: -5 });
  const waiting = () =>
    Promise.all([host, player].map((each) => tableOf(each, gameSessionId, 'waitingCount')));
  expect(await waiting()).toEqual([{ waitingCount: 1 }, { waitingCount: null }]);
  await settle('applyOutcome', entryId);
  await act(host, 'addCondition', { gameSessionId, turnId: fight.heroId, mark: '#POISONED' });
  const turnId = await addFoe(host, gameSessionId, { ...CALF, name: 'Lurker', isHidden: true });
  await act(host, 'addCondition', { gameSessionId, turnId, mark: '#ASLEEP' });
  await act(host, 'updateFoe', { gameSessionId, turnId, input: { isHidden: false } });
  expect(await feedOf(player, gameSessionId)).toEqual([
    expect.stringMatching(/ 6 damage\. Moonshine is down\.$/),
    expect.stringMatching(/^Moonshine misses/),
    'Moonshine: poisoned.',
    'Lurker appears.',
  ]);
  await settle('undoOutcome', entryId);
  expect((await feedOf(player, gameSessionId))[0]).toMatch(/ 6 damage\.$/);
});

test('out of turn, out of range and spent are warnings, and uses stop at 0', async () => {
  const zones = [{ name: 'Doors' }, { name: 'Scale' }];
  await act(host, 'updateScene', { gameSessionId, input: { zones } });
  const [doors, scale] = (await tableOf<Json>(host, gameSessionId, 'scene { zones { id } }')).scene
    .zones;
  await act(player, 'moveToken', { gameSessionId, turnId: fight.heroId, zoneId: doors.id });
  await act(host, 'moveToken', { gameSessionId, turnId: fight.foeId, zoneId: scale.id });
  for (let count = 0; count < 2; count += 1) await act(host, 'nextTurn', { gameSessionId });
  expect((await strike(1)).warnings).toEqual(['OUT_OF_TURN', 'OUT_OF_RANGE']);

  const salt = async () => {
    const selection = `actions(actorId: "${fight.heroId}") { id name usesLeft }`;
    const { actions } = await tableOf<Json>(player, gameSessionId, selection);
    return actions.find(({ name }) => name === 'Pouch of Coarse Salt');
  };
  const input = { actorId: fight.heroId, actionId: (await salt()).id };
  const isSpent: boolean[] = [];
  for (let count = 0; count < 4; count += 1) {
    const { entry } = await act(player, 'act', { gameSessionId, input }, ENTRY);
    isSpent.push(entry.warnings.includes('SPENT'));
  }
  expect([isSpent, (await salt()).usesLeft]).toEqual([[false, false, false, true], 0]);
  expect((await feedOf(host, gameSessionId)).at(-1)).toMatch(
    /^Moonshine uses Pouch of Coarse Salt\./,
  );
});

test('a friend is healed, up to their full HP', async () => {
  const medic = await site.player();
  await takeSeat(
    medic,
    gameSessionId,
    await createCharacter(medic, { name: 'Doc', className: 'Medic' }),
  );
  await act(host, 'adjustHp', { characterId: fight.characterId, by: -1 });
  const [, { id: actorId }] = (await tableOf<Json>(medic, gameSessionId, 'turnOrder { id }'))
    .turnOrder;
  const { actions } = await tableOf<Json>(
    medic,
    gameSessionId,
    `actions(actorId: "${actorId}") { id healing }`,
  );
  const input = {
    actorId,
    actionId: actions.find(({ healing }) => healing).id,
    targetIds: [fight.heroId],
    faces: [3],
  };

  const { entry } = await act(medic, 'act', { gameSessionId, input }, ENTRY);
  expect(entry.text).toMatch(/^Doc heals Moonshine for \d\.$/);
  await settle('applyOutcome', entry.id);
  expect((await numbers()).hp).toBe(6);
  await settle('undoOutcome', entry.id);
  expect((await numbers()).hp).toBe(5);
});

test('in the pool system the faces are the whole pool, and successes are compared', async () => {
  fight = await startFight(host, player, { diceSystem: 'D6_POOL' });
  ({ gameSessionId } = fight);
  const input = `{ actorId: "${fight.heroId}", actionId: "${fight.staffId}" }`;
  const selection = `previewAction(input: ${input}) { dice }`;
  const { dice } = (await tableOf<Json>(player, gameSessionId, selection)).previewAction;
  const pool = (face: number) => dice.map(() => face);
  expect((await strike(0, { modifier: 0, faces: [...pool(5), 2] })).text).toBe(
    `Moonshine hits The Calf, ${dice.length} to 0 in successes. 2 damage.`,
  );
  expect(await strike(0, { modifier: 0, faces: pool(4) })).toMatchObject({
    text: 'Moonshine misses The Calf, 0 to 0 in successes.',
    status: 'NO_EFFECT',
  });
});

test.each([
  [() => ({ faces: [9, 1] }), 'facesInvalid'],
  [() => ({ faces: [8, 7] }), 'facesInvalid'],
  [() => ({ faces: [] }), 'facesInvalid'],
  [() => ({ targetIds: [] }), 'targetNeeded'],
  [() => ({ targetIds: ['gone'] }), 'notAtTable'],
  [() => ({ actionId: 'move:Charge' }), 'actionGone'],
  [() => ({ actorId: fight.foeId, actionId: 'move:Charge' }), 'notInControl'],
  [() => ({ modifier: 6 }), 'outOfRange'],
])('a bad action is refused, and posts nothing (%#)', async (change, refusal) => {
  const input = {
    actorId: fight.heroId,
    actionId: fight.staffId,
    targetIds: [fight.foeId],
    ...change(),
  };
  expect(await refusalOf(player, 'act', { gameSessionId, input })).toEqual([refusal]);
  expect(await feedOf(host, gameSessionId)).toEqual([]);
});

test('an outcome whose target has vanished applies to nobody, until it is redirected', async () => {
  const otherId = await addFoe(host, gameSessionId, { ...CALF, name: 'Gunman' });
  const { id: entryId } = await strike(3, { targetIds: [fight.foeId, otherId] });
  await act(host, 'removeFoe', { gameSessionId, turnId: otherId });
  expect(await settle('applyOutcome', entryId)).toEqual(['notAtTable']);
  expect((await numbers()).foeHp).toBe(15);

  await act(host, 'changeOutcome', { entryId, input: { index: 1, targetId: fight.foeId } });
  await settle('applyOutcome', entryId);
  expect((await numbers()).foeHp).toBe(9);
});

test('a waiting outcome survives a restart, and a repeated request posts it once', async () => {
  const input = {
    actorId: fight.heroId,
    actionId: fight.staffId,
    targetIds: [fight.foeId],
    faces: [8, 2],
    modifier: 1,
  };
  const send = () =>
    act(
      site.visitor({ cookie: player.cookie, 'idempotency-key': 'the-same-blow-twice' }),
      'act',
      { gameSessionId, input },
      ENTRY,
    );
  const first = await send();
  await site.restart();
  host.url = player.url = site.url;
  expect(await send()).toEqual(first);
  await settle('applyOutcome', first.entry.id);
  expect([(await numbers()).foeHp, await feedOf(host, gameSessionId)]).toEqual([
    13,
    [first.entry.text],
  ]);
});

test("a deleted account takes its actions, and others' that name its character", async () => {
  await strike(1);
  await charge(1);
  await act(host, 'roll', { input: { gameSessionId, dice: '1d4', faces: [2] } });
  await act(player, 'deleteAccount', { input: { currentPassword: PASSWORD } });
  expect(await feedOf(host, gameSessionId)).toEqual([expect.stringMatching(/ rolls 1d4: 2\.$/)]);
});

test('an outcome is undone only at the table, and also reaches a fight that is resumed later', async () => {
  const [blow, hit] = [await charge(2), await strike(4)];
  for (const { id } of [blow, hit]) await settle('applyOutcome', id);
  const { history } = await sheetOf(
    player,
    fight.characterId,
    'history { nodes { kind viewerCanUndo } }',
  );
  expect(history.nodes).toEqual([{ kind: 'OUTCOME', viewerCanUndo: false }]);

  await act(host, 'endFight', { gameSessionId });
  await settle('undoOutcome', hit.id);
  await act(host, 'resumeFight', { gameSessionId });
  expect((await numbers()).foeHp).toBe(15);
});
