import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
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
import { lockOwnCharacter } from '../../characters/lock-own-character';
import { writeChange } from '../../characters/sheet/write-change';
import { assertUnfinished, lockMembersSession } from '../../game-sessions/lock-game-session';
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

/** A roll that may not have been made at any table. */
export type MadeRoll = Omit<RollEntity, 'position' | 'gameSessionId'>;
type Roller = Pick<
  RollEntity,
  'rollerId' | 'characterId' | 'characterName' | 'isSecret' | 'replacesId'
>;

function cast({ label, plan, damageDice }: Planned, roller: Roller): MadeRoll {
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

async function log(
  transaction: EntityManager,
  { id: userId }: Viewer,
  gameSessionId: string,
  made: MadeRoll,
): Promise<MadeRoll> {
  await transaction.insert(RollEntity, { ...made, gameSessionId });
  await rollsLimit.assertKept(transaction, userId);
  await tableChanges.publish(transaction, { gameSessionId, rollId: made.id });
  return made;
}

/** At a table the roll is logged, in that session's dice system. Elsewhere it is only answered. */
export async function makeRoll(
  { db, viewer }: SignedInContext,
  input: RollInput,
): Promise<MadeRoll> {
  const { gameSessionId, characterId, isSecret } = input;
  await rollsByUser.consume(db, viewer.id);
  return db.transaction(async (transaction) => {
    const character = characterId
      ? await lockOwnCharacter(transaction, viewer, { id: characterId, field: 'characterId' })
      : null;
    const session = gameSessionId
      ? await lockMembersSession(transaction, viewer, gameSessionId)
      : null;
    if (session) {
      assertUnfinished(session);
      const needsGameMaster = isSecret || (!character && typeof input.dice !== 'string');
      if (needsGameMaster && session.gameMasterId !== viewer.id)
        throw new Refusal({ code: 'FORBIDDEN', messageKey: 'notGameMaster' });
      if (character && !session.seats.some((seat) => seat.characterId === character.id))
        throw invalid('characterId', 'notSeated');
    }

    const planned = await planRoll(
      transaction,
      input,
      session?.diceSystem ?? input.diceSystem,
      character,
    );
    const made = cast(planned, {
      rollerId: viewer.id,
      characterId: character?.id ?? null,
      characterName: character?.name ?? null,
      isSecret,
      replacesId: null,
    });
    return session ? log(transaction, viewer, session.id, made) : made;
  });
}

/** Spends Narrative Control to make a character's roll again, on the same terms. */
export function reroll(context: SignedInContext, id: string): Promise<MadeRoll> {
  const { db, viewer } = context;
  return db.transaction(async (transaction) => {
    const first =
      isUuid(id) && (await transaction.findOneBy(RollEntity, { id, rollerId: viewer.id }));
    if (!first || !first.characterId) throw invalid('id', 'cannotReroll');
    const character = await lockOwnCharacter(transaction, viewer, {
      id: first.characterId,
      field: 'id',
    });
    assertUnfinished(await lockMembersSession(transaction, viewer, first.gameSessionId));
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
    return log(transaction, viewer, first.gameSessionId, cast(first, roller));
  });
}

/** The latest first. */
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
