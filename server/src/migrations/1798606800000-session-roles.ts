import type { MigrationInterface, QueryRunner } from 'typeorm';

export class SessionRoles1798606800000 implements MigrationInterface {
  readonly name = 'SessionRoles1798606800000';

  async up(runner: QueryRunner): Promise<void> {
    // With security_invoker, a database role that may not read the tables cannot read the view.
    await runner.query(`
      CREATE VIEW session_roles (game_session_id, user_id, role) WITH (security_invoker) AS
        SELECT id, game_master_id, 'GAME_MASTER'::text FROM game_sessions
        WHERE game_master_id IS NOT NULL
        UNION ALL
        SELECT game_session_id, player_id, 'PLAYER'::text FROM seats WHERE player_id IS NOT NULL
        UNION ALL
        SELECT id, next_game_master_id, 'NEXT_GAME_MASTER'::text FROM game_sessions
        WHERE next_game_master_id IS NOT NULL
        UNION ALL
        SELECT game_session_id, player_id, 'WAITING'::text FROM waitlist_entries
        UNION ALL
        SELECT game_session_id, user_id, 'INVITED'::text FROM guests WHERE admission = 'INVITED'
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP VIEW session_roles');
  }
}
