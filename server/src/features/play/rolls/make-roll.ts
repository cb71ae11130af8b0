import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { can } from '../../../../../rules/access/session-roles';
import { roll, rollDice } from '../../../../../rules/dice/rolls';
import { STORAGE_LIMITS } from '../../../../../rules/storage-limits';
import type { SignedInContext } from '../../../platform/context';
import { fairDie } from '../../../platform/die';
import { isUuid } from '../../../platform/ids';
import { paginate, type Page, type PageRequest } from '../../../platform/pagination';
import { invalid, Refusal } from '../../../platform/refusal';
import { StorageLimit } from '../../../platform/storage-limit';
import { Throttle } from '../../../platform/throttle/throttle';
import type { Viewer } from '../../../platform/viewer';
import type { CharacterEntity } from '../../characters/character.entity';
import { lockOwnCharacter } from '../../characters/lock-own-character';
import { writeChange } from '../../characters/sheet/write-change';
import { assertUnfinished, lockSession } from '../../game-sessions/access/lock-game-session';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { tableChanges } from '../table-changes';
import { planRoll, type Planned } from './plan-roll';
import { RollEntity } from './roll.entity';
import type { RollInput } from './roll.type';

const rollsByUser = new Throttle('roll', { attempts: 600, minutes: 10 });

const rollsLimit = new StorageLimit({
  max: STORAGE_LIMITS.rolls,
  messageKey: 'tooManyRolls',
  usage: 'SELECT count(*) AS used FROM rolls WHERE roller_id = $1',
});

/** A roll without its session or position, because a roll away from a table is not stored. */
export type MadeRoll = Omit<RollEntity, 'position' | 'gameSessionId'>;
type Roller = Pick<
  RollEntity,
  'rollerId' | 'characterId' | 'characterName' | 'isSecret' | 'replacesId'
>;

function rollPlanned({ label, plan, damageDice }: Planned, roller: Roller): MadeRoll {
  const outcome = roll(fairDie, plan);
  const damage =
    damageDice && outcome.isSuccess ? Math.max(0, rollDice(fairDie, damageDice).total) : null;
  return {
    ...roller,
    id: randomUUID(),
    createdAt: new Date(),
    label,
    plan,
    damageDice,
    outcome,
    damage,
  };
}

async function storeRoll(
  transaction: EntityManager,
  { id: userId }: Viewer,
  gameSessionId: string,
  madeRoll: MadeRoll,
): Promise<MadeRoll> {
  await transaction.insert(RollEntity, { ...madeRoll, gameSessionId });
  await rollsLimit.assertWithinLimit(transaction, userId);
  await tableChanges.publish(transaction, { gameSessionId, rollId: madeRoll.id });
  return madeRoll;
}

/** A roll at a table uses the session's dice system and is stored. Any other is only returned. */
export async function makeRoll(
  { db, viewer }: SignedInContext,
  input: RollInput,
): Promise<MadeRoll> {
  await rollsByUser.consume(db, viewer.id);
  return db.transaction(async (transaction) => {
    const { session, character } = await lockForRoll(transaction, viewer, input);
    const diceSystem = session?.diceSystem ?? input.diceSystem;
    const madeRoll = rollPlanned(await planRoll(transaction, input, diceSystem, character), {
      rollerId: viewer.id,
      characterId: character?.id ?? null,
      characterName: character?.name ?? null,
      isSecret: input.isSecret,
      replacesId: null,
    });
    return session ? storeRoll(transaction, viewer, session.id, madeRoll) : madeRoll;
  });
}

/** Locks the roll's session and character, if it has them, and checks that the viewer may roll. */
async function lockForRoll(
  transaction: EntityManager,
  viewer: Viewer,
  { gameSessionId, characterId, isSecret, dice }: RollInput,
): Promise<{ session: SessionWithRoster | null; character: CharacterEntity | null }> {
  const ownCharacter = characterId ? { id: characterId, field: 'characterId' } : undefined;
  if (!gameSessionId) {
    const character = ownCharacter && (await lockOwnCharacter(transaction, viewer, ownCharacter));
    return { session: null, character: character ?? null };
  }

  const { session, ownCharacter: character = null } = await lockSession(transaction, viewer, {
    id: gameSessionId,
    capability: 'play',
    purpose: 'play',
    ownCharacter,
  });
  assertUnfinished(session);
  const isForFoe = !character && typeof dice !== 'string';
  if ((isSecret || isForFoe) && !can(viewer, 'runGame', session))
    throw new Refusal({ code: 'FORBIDDEN', messageKey: 'notGameMaster' });
  if (character && !session.seats.some((seat) => seat.characterId === character.id))
    throw invalid('characterId', 'notSeated');
  return { session, character };
}

/** Spends Narrative Control to make a character's roll again, on the same terms. */
export function reroll(context: SignedInContext, id: string): Promise<MadeRoll> {
  const { db, viewer } = context;
  return db.transaction(async (transaction) => {
    const original =
      isUuid(id) && (await transaction.findOneBy(RollEntity, { id, rollerId: viewer.id }));
    if (!original || !original.characterId) throw invalid('id', 'cannotReroll');
    const { session, ownCharacter: character } = await lockSession(transaction, viewer, {
      id: original.gameSessionId,
      capability: 'play',
      purpose: 'play',
      ownCharacter: { id: original.characterId, field: 'id' },
    });
    assertUnfinished(session);
    if (await transaction.existsBy(RollEntity, { replacesId: id }))
      throw invalid('id', 'cannotReroll');

    await writeChange(context, transaction, character, { type: 'payForReroll' });
    const roller = {
      rollerId: viewer.id,
      characterId: character.id,
      characterName: character.name,
      isSecret: false,
      replacesId: id,
    };
    return storeRoll(transaction, viewer, original.gameSessionId, rollPlanned(original, roller));
  });
}

/** Returns a page of rolls, the latest first. */
export function listRolls(
  manager: EntityManager,
  gameSessionId: string,
  { withSecrets }: { withSecrets: boolean },
  request: PageRequest,
): Promise<Page<RollEntity>> {
  const query = manager.createQueryBuilder(RollEntity, 'roll').where({ gameSessionId });
  if (!withSecrets) query.andWhere({ isSecret: false });
  return paginate(query, { by: 'position', kind: 'number', direction: 'DESC' }, request);
}
