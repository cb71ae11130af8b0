import { MoreThan, type EntityManager } from 'typeorm';
import {
  pickEach,
  type Batches,
  type Eraser,
  type PersonalData,
} from '../../platform/personal-data/personal-data';
import { readByPosition } from '../../platform/personal-data/read-in-batches';
import { TableEntryEntity } from './entries/table-entry.entity';
import { RollEntity } from './rolls/roll.entity';

function exportRolls(manager: EntityManager, userId: string): Batches {
  const rows = readByPosition((position) =>
    manager.find(RollEntity, {
      where: { rollerId: userId, position: MoreThan(position) },
      order: { position: 'ASC' },
      take: 100,
    }),
  );
  return pickEach(rows, ['gameSessionId', 'label', 'outcome', 'damage', 'createdAt']);
}

/** Rolls stay in the log without the text that the user typed. Notation such as 2d6 is kept. */
const eraseRolls: Eraser = async (transaction, user) => {
  await transaction.query(
    `UPDATE rolls SET character_name = NULL,
       label = CASE WHEN plan ->> 'kind' = 'DICE' THEN regexp_replace(label, '^.* · ', '') ELSE '' END
     WHERE roller_id = $1`,
    [user.id],
  );
};

function exportEntries(manager: EntityManager, userId: string): Batches {
  const rows = readByPosition((position) =>
    manager.find(TableEntryEntity, {
      where: { authorId: userId, position: MoreThan(position) },
      order: { position: 'ASC' },
      take: 100,
    }),
  );
  return pickEach(rows, ['gameSessionId', 'content', 'createdAt']);
}

/** The user's own entries go with their row. This deletes others' that name their characters. */
const eraseEntries: Eraser = async (transaction, user) => {
  await transaction.query('DELETE FROM table_entries WHERE named_user_ids @> ARRAY[$1::uuid]', [
    user.id,
  ]);
};

export const playPersonalData: PersonalData[] = [
  { entity: RollEntity, export: { rolls: exportRolls }, erase: eraseRolls },
  { entity: TableEntryEntity, export: { tableEntries: exportEntries }, erase: eraseEntries },
];
