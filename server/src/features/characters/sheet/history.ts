import type { EntityManager } from 'typeorm';
import { fieldChanges, type FieldChange } from '../../../platform/field-changes';
import { paginate, type Page, type PageRequest } from '../../../platform/pagination';
import type { Character } from '../character.type';
import {
  LARGE_COLUMNS,
  SheetChangeEntity,
  type Outline,
  type WholeChange,
} from './sheet-change.entity';

/** The latest first. Even that the notes were changed is for the character's player alone. */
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

/** Null if the entry's outline is all that there is: it changed nothing large, or has been trimmed. */
export async function readWholeChange(
  manager: EntityManager,
  { id, after, isTrimmed }: SheetChangeEntity,
): Promise<WholeChange | null> {
  if (isTrimmed || !LARGE_COLUMNS.some((column) => column in after)) return null;
  const select = { id: true, whole: true } as const;
  return (await manager.findOne(SheetChangeEntity, { select, where: { id } }))?.whole ?? null;
}

function entriesOf({
  inventory,
  abilities,
  followers,
  skillPoints,
}: Outline): Record<string, string[] | undefined> {
  return {
    inventory: inventory?.map(({ name, usesLeft }) =>
      usesLeft === null ? name : `${name} (${usesLeft})`,
    ),
    abilities: abilities?.map(({ name }) => name),
    followers,
    skillPoints,
  };
}

function without(list: string[], others: string[]): string {
  const left = [...list];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left.join(', ');
}

/** Numbers and the name as they are; of a list, what left it and what joined it. */
export function summarize({ before, after }: SheetChangeEntity): FieldChange[] {
  const side = (own: Outline, other: Outline): object => {
    const others = entriesOf(other);
    const lists = Object.entries(entriesOf(own)).map(([name, list = []]) => [
      name,
      without(list, others[name] ?? []),
    ]);
    return { ...own, ...(Object.fromEntries(lists) as object), notes: null, portraitId: null };
  };
  return fieldChanges(side(before, after), side(after, before));
}
