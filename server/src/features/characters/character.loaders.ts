import { setImmediate } from 'node:timers/promises';
import { Any, LessThanOrEqual } from 'typeorm';
import { limitExceeded, LIMITS } from '../../platform/graphql/limits';
import { defineLoader, perOperation, rowLoader, type Loader } from '../../platform/loaders';
import { CharacterEntity } from './character.entity';
import type { Character } from './character.type';
import { toCharacter } from './to-character';

/** A character from the bundled classes, with a few pages of notes, is smaller than this. */
const ORDINARY_BYTES = 24_000;

const loadIfOrdinary = rowLoader(async (manager, ids) => {
  const where = { id: Any(ids), textBytes: LessThanOrEqual(ORDINARY_BYTES) };
  return (await manager.findBy(CharacterEntity, where)).map(toCharacter);
});

const loadSize = rowLoader((manager, ids) =>
  manager.find(CharacterEntity, { select: { id: true, textBytes: true }, where: { id: Any(ids) } }),
);

/** This holds the size of each large character that the request has asked for so far. */
const sizesReadBy = perOperation(() => new Map<string, number>());

const loadLarge = rowLoader(async (manager, ids) => {
  const characters: Character[] = [];
  for (const id of ids) {
    const row = await manager.findOneBy(CharacterEntity, { id });
    if (row) characters.push(toCharacter(row));
    // The embedded database never yields by itself, so this gives other requests a turn.
    await setImmediate();
  }
  return characters;
});

/** Large characters are read one at a time, and a request that asks for too many is refused. */
export const loadCharacter: Loader<Character | null> = async (context, id) => {
  const ordinary = await loadIfOrdinary(context, id);
  if (ordinary) return ordinary;

  const size = await loadSize(context, id);
  if (!size) return null;
  const sizesRead = await sizesReadBy(context);
  sizesRead.set(id, size.textBytes ?? 0);
  const total = [...sizesRead.values()].reduce((sum, bytes) => sum + bytes, 0);
  if (total > LIMITS.sheetBytes) throw limitExceeded('sheetBytes');
  return loadLarge(context, id);
};

export const loadCharacterCount = defineLoader(async (manager, ownerIds) => {
  const rows = await manager.query<{ ownerId: string; count: number }[]>(
    `SELECT owner_id AS "ownerId", count(*)::integer FROM characters
     WHERE owner_id = ANY($1) GROUP BY owner_id`,
    [ownerIds],
  );
  const counts = new Map(rows.map(({ ownerId, count }) => [ownerId, count]));
  return ownerIds.map((ownerId) => counts.get(ownerId) ?? 0);
});
