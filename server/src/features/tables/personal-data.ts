import type { Eraser, PersonalData } from '../../platform/personal-data/personal-data';
import { IS_HOSTED_BY_USER } from '../game-sessions/personal-data/personal-data';
import { PresenceEntity } from './presence.entity';
import { TableStateEntity } from './table-state.entity';

/** A table holds what its game master typed, and may show a picture from an earlier one. */
const eraseScenes: Eraser = async (transaction, user) => {
  await transaction.query(
    `UPDATE table_states SET turn_order = '[]', current_id = NULL, ended_fight = NULL, scene = NULL
     WHERE ${IS_HOSTED_BY_USER}`,
    [user.id],
  );
  await transaction.query(
    `UPDATE table_states SET picture_id = NULL FROM pictures
     WHERE owner_id = $1 AND picture_id = pictures.id
       AND table_states.game_session_id = pictures.game_session_id`,
    [user.id],
  );
};

export const tablesPersonalData: PersonalData[] = [
  {
    entity: TableStateEntity,
    export: { exempt: "It is the passing state of a session's scene." },
    erase: eraseScenes,
  },
  {
    entity: PresenceEntity,
    export: { exempt: 'It says only who has a table open at this moment.' },
    erase: 'cascade',
  },
];
