import type { ReadyQuestion } from '../../rules/ready-questions';

export const TIME_ZONE = 'America/Jamaica';

/** The plain seed has one class, one session for each user, and nobody absent. This adds variety. */
export const CLUB_STATEMENTS = [
  `UPDATE game_sessions SET status = 'CANCELLED' WHERE status = 'COMPLETED' AND hashtext(id::text) % 10 = 0`,
  `WITH numbered AS (SELECT id, row_number() OVER (ORDER BY id) AS n FROM users)
   UPDATE game_sessions SET game_master_id = host.id
   FROM numbered AS old, numbered AS host
   WHERE old.id = game_master_id AND host.n = 1 + (old.n - 1) / 10 * 10`,
  `UPDATE seats SET character_class = 'Class ' || abs(hashtext(character_id::text) % 11),
     attendance = CASE WHEN status <> 'COMPLETED' THEN NULL
       WHEN hashtext(seats.id::text) % 12 = 0 THEN 'ABSENT' ELSE 'PRESENT' END
   FROM game_sessions game WHERE game.id = game_session_id`,
  'VACUUM FULL ANALYZE seats, game_sessions',
  'VACUUM ANALYZE',
  'CHECKPOINT',
];

const SEATS = 'seats JOIN game_sessions game ON game.id = game_session_id';
const PLAYED = `${SEATS} WHERE status = 'COMPLETED' AND attendance IS DISTINCT FROM 'ABSENT'`;
const TOTAL = 'count(*) OVER ()::int AS total';

/** Each gives what its question's page shows: the first 50 rows and the total, or every group. */
export const HAND_WRITTEN: Record<ReadyQuestion, string> = {
  neverPlayed: `
    SELECT page.*, (SELECT count(*)::int FROM characters WHERE owner_id = page.id) AS "characterCount",
      (SELECT count(*)::int FROM seats WHERE player_id = page.id) AS "seatCount"
    FROM (
      SELECT id, display_name AS "displayName", email, created_at AS "createdAt", ${TOTAL} FROM users
      LEFT JOIN (
        SELECT game_master_id AS active_id FROM game_sessions UNION SELECT player_id FROM ${PLAYED}
      ) AS active ON active_id = users.id WHERE active_id IS NULL
      ORDER BY created_at DESC, id DESC LIMIT 50
    ) AS page ORDER BY "createdAt" DESC, id DESC`,
  notSeen: `
    SELECT users.id, display_name AS "displayName", email, "attendedCount", "lastCameAt", total FROM (
      SELECT id, sum(played)::int AS "attendedCount", max(scheduled_at) AS "lastCameAt", ${TOTAL} FROM (
        SELECT player_id AS id, scheduled_at, 1 AS played FROM ${PLAYED}
        UNION ALL SELECT game_master_id, scheduled_at, 0 FROM game_sessions WHERE status = 'COMPLETED'
      ) AS visits WHERE id IS NOT NULL
      GROUP BY id HAVING max(scheduled_at) < now() - interval '1440 hours'
      ORDER BY 3 DESC, id DESC LIMIT 50
    ) AS page JOIN users USING (id) ORDER BY "lastCameAt" DESC, id DESC`,
  noShows: `
    SELECT users.id, display_name AS "displayName", email, "noShowCount", played.*, total FROM (
      SELECT player_id AS id, count(*)::int AS "noShowCount", ${TOTAL} FROM ${SEATS}
      WHERE attendance = 'ABSENT' AND status <> 'CANCELLED' AND player_id IS NOT NULL
      GROUP BY 1 ORDER BY 2 DESC, 1 DESC LIMIT 50
    ) AS page JOIN users USING (id), LATERAL (
      SELECT count(*)::int AS "attendedCount", max(scheduled_at) AS "lastPlayedAt"
      FROM ${PLAYED} AND player_id = page.id
    ) AS played ORDER BY "noShowCount" DESC, id DESC`,
  classesPlayed: `
    SELECT character_class AS key, count(*)::int AS count FROM ${PLAYED} GROUP BY 1 ORDER BY 2 DESC, 1`,
  cancellingHosts: `
    SELECT users.id, display_name AS "displayName", email, "cancelledCount", total,
      (SELECT count(*)::int FROM game_sessions WHERE game_master_id = users.id) AS "hostedCount"
    FROM (
      SELECT game_master_id AS id, count(*)::int AS "cancelledCount", ${TOTAL} FROM game_sessions
      WHERE status = 'CANCELLED' AND game_master_id IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 DESC LIMIT 50
    ) AS page JOIN users USING (id) ORDER BY "cancelledCount" DESC, id DESC`,
  freeSeats: `
    SELECT page.*, display_name AS "gameMasterName" FROM (
      SELECT id, title, game_master_id, scheduled_at AS "scheduledAt", is_public AS "isPublic",
        max_players - seats_taken AS "freeSeats", ${TOTAL}
      FROM game_sessions
      WHERE scheduled_at >= now() AND scheduled_at < now() + interval '168 hours'
        AND seats_taken < max_players AND status NOT IN ('COMPLETED', 'CANCELLED')
      ORDER BY scheduled_at, id LIMIT 50
    ) AS page LEFT JOIN users ON users.id = game_master_id ORDER BY "scheduledAt", page.id`,
  playersByMonth: `
    SELECT to_char(month, 'YYYY-MM-DD') AS key, count, "peopleCount" FROM (
      SELECT date_trunc('month', scheduled_at AT TIME ZONE '${TIME_ZONE}') AS month,
        count(*)::int AS count, count(DISTINCT player_id)::int AS "peopleCount"
      FROM ${PLAYED} GROUP BY 1
    ) AS months ORDER BY month`,
};
