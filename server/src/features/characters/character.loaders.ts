import { Any } from 'typeorm';
import { defineLoader, rowLoader } from '../../platform/loaders';
import { CharacterEntity } from './character.entity';
import { toCharacter } from './to-character';

export const loadCharacter = rowLoader(async (manager, ids) => {
  const rows = await manager.findBy(CharacterEntity, { id: Any(ids) });
  return rows.map(toCharacter);
});

export const loadCharacterCount = defineLoader(async (manager, ownerIds) => {
  const rows = await manager.query<{ ownerId: string; count: number }[]>(
    `SELECT owner_id AS "ownerId", count(*)::integer FROM characters
     WHERE owner_id = ANY($1) GROUP BY owner_id`,
    [ownerIds],
  );
  const counts = new Map(rows.map(({ ownerId, count }) => [ownerId, count]));
  return ownerIds.map((ownerId) => counts.get(ownerId) ?? 0);
});
