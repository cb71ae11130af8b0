import type { EntityManager } from 'typeorm';
import { paginate, type Page, type PageRequest } from '../../../platform/pagination';
import type { Character } from '../character.type';
import { LARGE_COLUMNS, SheetChangeEntity, type WholeChange } from './sheet-change.entity';

/** Lists the history, latest first. Only the character's player sees entries about the notes. */
export function listChanges(
  manager: EntityManager,
  character: Character,
  viewerId: string,
  request: PageRequest,
): Promise<Page<SheetChangeEntity>> {
  const query = manager
    .createQueryBuilder(SheetChangeEntity, 'change')
    .where({ characterId: character.id });
  if (character.ownerId !== viewerId) query.andWhere("NOT jsonb_exists(change.after, 'notes')");
  return paginate(query, { by: 'position', kind: 'number', direction: 'DESC' }, request);
}

/**
 * Reads the full values of a change to a large column. Returns null if the entry changed no large
 * column, or if its values are no longer kept.
 */
export async function readWholeChange(
  manager: EntityManager,
  { id, after, isTrimmed }: SheetChangeEntity,
): Promise<WholeChange | null> {
  if (isTrimmed || !LARGE_COLUMNS.some((column) => column in after)) return null;
  const select = { id: true, whole: true } as const;
  return (await manager.findOne(SheetChangeEntity, { select, where: { id } }))?.whole ?? null;
}
