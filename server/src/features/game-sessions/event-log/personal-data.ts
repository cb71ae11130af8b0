import type { PersonalData } from '../../../platform/personal-data/personal-data';
import { readByIds } from '../../../platform/personal-data/read-in-batches';
import { LoggedEventEntity } from './logged-event.entity';

const idsInOrder = 'SELECT id FROM game_session_events WHERE player_id = $1 ORDER BY write_order';

export const eventsPersonalData: PersonalData = {
  entity: LoggedEventEntity,
  export: {
    sessionEvents: (manager, userId) =>
      readByIds(manager, { userId, idsInOrder, batchSize: 250 }, (ids) =>
        manager.query<unknown[]>(
          `SELECT kind, game_session_id AS "gameSessionId", created_at AS "createdAt"
           FROM game_session_events WHERE id = ANY($1) ORDER BY write_order`,
          [ids],
        ),
      ),
  },
  // The foreign key clears `player_id`. The events stay, because other people's bots still need them.
  erase: (transaction, user) =>
    transaction.query(
      `UPDATE game_session_events SET last_access = last_access || jsonb_build_object(
         'see', (last_access -> 'see') - $1::text, 'edit', (last_access -> 'edit') - $1::text
       ) WHERE kind = 'DELETED' AND last_access -> 'see' ? $1::text`,
      [user.id],
    ),
};
