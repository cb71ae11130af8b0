// A baseline that lists sessions with one prepared statement, and no GraphQL or sign-in.
import { createServer } from 'node:http';
import { Pool } from 'pg';

const user = (id: string): string =>
  `(SELECT json_build_object('id', id, 'displayName', display_name) FROM users WHERE id = ${id})`;

const SESSIONS = `
  SELECT json_build_object('data', json_build_object('gameSessions', json_build_object('nodes',
    json_agg(json_build_object(
      'id', id, 'title', title, 'scheduledAt', scheduled_at, 'status', status,
      'maxPlayers', max_players, 'gameMaster', ${user('game_master_id')},
      'seats', (
        SELECT coalesce(json_agg(json_build_object(
          'characterName', character_name, 'characterClass', character_class,
          'characterLevel', character_level, 'player', ${user('player_id')}
        ) ORDER BY join_order), '[]')
        FROM seats WHERE game_session_id = game.id
      )
    ))
  )))::text AS answer
  FROM (
    SELECT * FROM game_sessions WHERE is_public ORDER BY scheduled_at DESC, id DESC LIMIT 20
  ) AS game`;

const pool = new Pool({ connectionString: process.env.DATABASE_URL });

createServer((request, response) => {
  request.resume();
  void pool.query<{ answer: string }>({ name: 'sessions', text: SESSIONS }).then(({ rows }) => {
    response.setHeader('content-type', 'application/json').end(rows[0]?.answer);
  });
}).listen(Number(process.env.PORT), '127.0.0.1');
