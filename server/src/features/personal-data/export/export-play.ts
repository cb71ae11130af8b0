import { Any, MoreThan, type EntityManager } from 'typeorm';
import { CharacterEntity } from '../../characters/character.entity';
import { readWholeChange } from '../../characters/sheet/history';
import { PortraitEntity } from '../../characters/sheet/portrait.entity';
import { SheetChangeEntity } from '../../characters/sheet/sheet-change.entity';
import { toCharacter } from '../../characters/to-character';
import { RollEntity } from '../../play/rolls/roll.entity';
import { dataUrlOf } from './data-url';
import type { Batches } from './json-stream';
import { readByIds, readByPosition } from './read-in-batches';

export function exportCharacters(manager: EntityManager, userId: string): Batches {
  const idsInOrder = 'SELECT id FROM characters WHERE owner_id = $1 ORDER BY created_at, id';
  return readByIds(manager, { userId, idsInOrder, batchSize: 1 }, async (ids) => {
    const character = await manager.findOneBy(CharacterEntity, { id: Any(ids) });
    if (!character) return [];
    const portrait = await manager.findOneBy(PortraitEntity, { characterId: character.id });
    return [{ ...toCharacter(character), stored: undefined, portrait: dataUrlOf(portrait) }];
  });
}

export async function* exportSheetChanges(manager: EntityManager, userId: string): Batches {
  const idsInOrder = `SELECT sheet_changes.id FROM sheet_changes
    JOIN characters ON characters.id = character_id WHERE owner_id = $1 ORDER BY position`;
  const batches = readByIds(manager, { userId, idsInOrder, batchSize: 100 }, (ids) =>
    manager.find(SheetChangeEntity, { where: { id: Any(ids) }, order: { position: 'ASC' } }),
  );
  for await (const changes of batches) {
    let entries: object[] = [];
    for (const change of changes) {
      const { characterId, kind, createdAt } = change;
      const whole = await readWholeChange(manager, change);
      const { before, after } = whole ?? change;
      entries.push({ characterId, kind, before, after, createdAt });
      // Whole values can be large, so each is sent before the next is read.
      if (whole) {
        yield entries;
        entries = [];
      }
    }
    yield entries;
  }
}

export async function* exportRolls(manager: EntityManager, userId: string): Batches {
  const batches = readByPosition((position) =>
    manager.find(RollEntity, {
      where: { rollerId: userId, position: MoreThan(position) },
      order: { position: 'ASC' },
      take: 100,
    }),
  );
  for await (const rolls of batches) {
    yield rolls.map(({ gameSessionId, label, outcome, damage, createdAt }) => ({
      gameSessionId,
      label,
      outcome,
      damage,
      createdAt,
    }));
  }
}
