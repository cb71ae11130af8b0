import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { BYTES_PER_MEGABYTE, STORAGE_LIMITS } from '../../../../rules/storage-limits';
import type { Context, SignedInContext } from '../../platform/context';
import { isUuid } from '../../platform/ids';
import { defineLoader } from '../../platform/loaders';
import {
  assertValidPage,
  countOf,
  narrowToPage,
  toPage,
  type Order,
  type Page,
  type PageRequest,
} from '../../platform/pagination';
import { isAdmin } from '../../platform/viewer';
import { CharacterEntity } from './character.entity';
import { loadCharacter, loadCharacterCount } from './character.loaders';
import { canSeeSheet, loadSheetManagers } from './character.policy';
import type { Character } from './character.type';

const OLDEST_FIRST: Order<CharacterEntity> = { by: 'createdAt', kind: 'instant', direction: 'ASC' };

/** All the characters of any one account fit on a page. */
const MAX_PAGE_BYTES = STORAGE_LIMITS.allCharactersMegabytes * BYTES_PER_MEGABYTE;

/** The only way to a sheet by its id. A hidden one looks like a missing one. */
export async function findCharacter(
  context: SignedInContext,
  id: string,
): Promise<Character | null> {
  const character = isUuid(id) ? await loadCharacter(context, id) : null;
  if (!character) return null;
  // Most readers own the sheet, and need no second statement.
  if (canSeeSheet(context.viewer, character, [])) return character;
  const managers = await loadSheetManagers(context, character.id);
  return canSeeSheet(context.viewer, character, managers) ? character : null;
}

export async function listCharacters(
  context: SignedInContext,
  request: PageRequest,
): Promise<Page<Character>> {
  if (!isAdmin(context.viewer)) return listCharactersOf(context, context.viewer.id, request);
  const everyone = (): SelectQueryBuilder<CharacterEntity> => listing(context.db.manager);
  const rows = await narrowToPage(everyone(), OLDEST_FIRST, request).getMany();
  return toPageOfSheets(context, rows, request, (upTo) =>
    countOf(context.db, everyone().select('1').limit(upTo).getQueryAndParameters()),
  );
}

/** One user's page. The same page of any number of users takes the same few statements. */
export async function listCharactersOf(
  context: Context,
  ownerId: string,
  request: PageRequest,
): Promise<Page<Character>> {
  assertValidPage(OLDEST_FIRST, request);
  const rows = await loadOwnerPage(context, JSON.stringify([ownerId, request]));
  return toPageOfSheets(context, rows, request, () => loadCharacterCount(context, ownerId));
}

/** Selects only what it takes to choose a page. The sheets themselves come from `loadCharacter`. */
function listing(manager: EntityManager): SelectQueryBuilder<CharacterEntity> {
  return manager
    .createQueryBuilder(CharacterEntity, 'sheet')
    .select(['sheet.id', 'sheet.ownerId', 'sheet.createdAt', 'sheet.textBytes']);
}

/** A page of very large characters ends early, and says that more follow. */
async function toPageOfSheets(
  context: Context,
  rows: CharacterEntity[],
  request: PageRequest,
  count: Page<Character>['count'],
): Promise<Page<Character>> {
  const asked = toPage(rows, OLDEST_FIRST, request, count).nodes;
  const page = toPage(rows, OLDEST_FIRST, { ...request, first: howManyFit(asked) }, count);
  const sheets = await Promise.all(page.nodes.map(({ id }) => loadCharacter(context, id)));
  return { ...page, nodes: sheets.filter((sheet) => sheet !== null) };
}

function howManyFit(rows: CharacterEntity[]): number {
  let bytes = 0;
  for (const [index, { textBytes = 0 }] of rows.entries()) {
    bytes += textBytes;
    if (bytes > MAX_PAGE_BYTES && index > 0) return index;
  }
  return rows.length;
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
  return listing(manager)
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
