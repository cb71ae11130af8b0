import { MoreThan, type EntityManager } from 'typeorm';
import {
  pickEach,
  type Batches,
  type Eraser,
  type PersonalData,
} from '../../platform/personal-data/personal-data';
import { readByPosition } from '../../platform/personal-data/read-in-batches';
import { IS_HOSTED_BY_USER } from '../game-sessions/personal-data/personal-data';
import { RollEntity } from './rolls/roll.entity';
import { PresenceEntity } from './scene/presence.entity';
import { TableStateEntity } from './scene/table-state.entity';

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

/** The turn order holds the names that a game master gave to foes. */
const eraseFoes: Eraser = async (transaction, user) => {
  await transaction.query(
    `UPDATE table_states SET turn_order = '[]', current_id = NULL WHERE ${IS_HOSTED_BY_USER}`,
    [user.id],
  );
};

export const playPersonalData: PersonalData[] = [
  { entity: RollEntity, export: { rolls: exportRolls }, erase: eraseRolls },
  {
    entity: TableStateEntity,
    export: { exempt: "It is the passing state of a session's fight." },
    erase: eraseFoes,
  },
  {
    entity: PresenceEntity,
    export: { exempt: 'It says only who has been at a table in the last 90 seconds.' },
    erase: 'cascade',
  },
];
