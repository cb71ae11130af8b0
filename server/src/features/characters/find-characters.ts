import type { EntityManager } from 'typeorm';
import type { Context, SignedInContext } from '../../platform/context';
import { isUuid } from '../../platform/ids';
import { defineLoader } from '../../platform/loaders';
import {
  assertValidPage,
  narrowToPage,
  paginate,
  toPage,
  type Order,
  type Page,
  type PageRequest,
} from '../../platform/pagination';
import { isAdmin } from '../../platform/viewer';
import { CharacterEntity } from './character.entity';
import { loadCharacter, loadCharacterCount } from './character.loaders';
import { canSeeSheet, type Tables } from './character.policy';
import type { Character } from './character.type';
import { toCharacter } from './to-character';

const OLDEST_FIRST: Order<CharacterEntity> = { by: 'createdAt', kind: 'instant', direction: 'ASC' };

/** The only way to a sheet by its id. A hidden one looks like a missing one. */
export async function findCharacter(
  context: SignedInContext,
  id: string,
  tables: Tables,
): Promise<Character | null> {
  const character = isUuid(id) ? await loadCharacter(context, id) : null;
  return character && (await canSeeSheet(context, character, tables)) ? character : null;
}

export async function listCharacters(
  context: SignedInContext,
  request: PageRequest,
): Promise<Page<Character>> {
  if (!isAdmin(context.viewer)) return listCharactersOf(context, context.viewer.id, request);
  const everyone = context.db.manager.createQueryBuilder(CharacterEntity, 'sheet');
  return withSheets(await paginate(everyone, OLDEST_FIRST, request));
}

/** One user's page. The same page of any number of users takes one statement. */
export async function listCharactersOf(
  context: Context,
  ownerId: string,
  request: PageRequest,
): Promise<Page<Character>> {
  assertValidPage(OLDEST_FIRST, request);
  const rows = await loadOwnerPage(context, JSON.stringify([ownerId, request]));
  return withSheets(
    toPage(rows, OLDEST_FIRST, request, () => loadCharacterCount(context, ownerId)),
  );
}

function withSheets(page: Page<CharacterEntity>): Page<Character> {
  return { ...page, nodes: page.nodes.map(toCharacter) };
}

const loadOwnerPage = defineLoader((manager, keys) => {
  const wanted = keys.map((key) => {
    const [ownerId, request] = JSON.parse(key) as [string, PageRequest];
    return { ownerId, request, page: JSON.stringify(request) };
  });
  const reads = new Map<string, Promise<CharacterEntity[]>>();

  return Promise.all(
    wanted.map(async ({ ownerId, request, page }) => {
      if (!reads.has(page)) {
        const ownerIds = wanted
          .filter((other) => other.page === page)
          .map((other) => other.ownerId);
        reads.set(page, readPageOfEach(manager, ownerIds, request));
      }
      const rows = (await reads.get(page)) ?? [];
      return rows.filter((row) => row.ownerId === ownerId);
    }),
  );
});

function readPageOfEach(
  manager: EntityManager,
  ownerIds: string[],
  request: PageRequest,
): Promise<CharacterEntity[]> {
  const owned = manager
    .createQueryBuilder(CharacterEntity, 'owned')
    .select('owned.id', 'id')
    .where('owned.ownerId = owners.id');
  const page = narrowToPage(owned, OLDEST_FIRST, request);
  return manager
    .createQueryBuilder(CharacterEntity, 'sheet')
    .where(
      `sheet.id IN (
        SELECT page.id FROM unnest(CAST(:ownerIds AS uuid[])) AS owners (id),
        LATERAL (${page.getQuery()}) AS page
      )`,
      { ...page.getParameters(), ownerIds },
    )
    .orderBy({ 'sheet.createdAt': 'ASC', 'sheet.id': 'ASC' })
    .getMany();
}
