import type { MigrationInterface, QueryRunner } from 'typeorm';

const TEXT_BYTES =
  'octet_length(origin::text) + octet_length(abilities::text) + octet_length(inventory::text) + octet_length(notes)';
const FORGET_TEXT_BYTES = `DELETE FROM typeorm_metadata
  WHERE "table" = 'characters' AND name = 'text_bytes'`;

/** One side of a sheet's change, with only the names of its items and abilities, and no notes. */
function outlineOf(side: string): string {
  return `(
    SELECT jsonb_object_agg(key, CASE
      WHEN key = 'notes' THEN 'null'::jsonb
      WHEN key IN ('inventory', 'abilities') THEN (
        SELECT coalesce(jsonb_agg((
          SELECT jsonb_object_agg(field, content) FROM jsonb_each(member) AS fields (field, content)
          WHERE field IN ('name', 'usesLeft')
        ) ORDER BY place), '[]')
        FROM jsonb_array_elements(value) WITH ORDINALITY AS members (member, place)
      )
      ELSE value
    END) FROM jsonb_each(${side})
  )`;
}

/** Joined as text, because jsonb would forget the order of the fields. */
function withGameMaster(side: string): string {
  return `('{"gameMasterId":"' || game_master_id || '",' || substr(${side}::text, 2))::json`;
}

export class StorageLimits1798520402000 implements MigrationInterface {
  readonly name = 'StorageLimits1798520402000';

  async up(runner: QueryRunner): Promise<void> {
    // TypeORM keeps a generated column's expression in a table, to compare it with the entity's.
    await runner.query(`
      ALTER TABLE characters
      ADD text_bytes integer NOT NULL GENERATED ALWAYS AS (${TEXT_BYTES}) STORED;

      ${FORGET_TEXT_BYTES};
      INSERT INTO typeorm_metadata (type, database, schema, "table", name, value) VALUES (
        'GENERATED_COLUMN', current_database(), current_schema(), 'characters', 'text_bytes',
        $$${TEXT_BYTES}$$
      );

      ALTER TABLE sheet_changes ADD whole jsonb, ADD is_trimmed boolean NOT NULL DEFAULT false;

      DROP INDEX rolls_roller_id_idx, messages_author_id_idx;
      CREATE INDEX ON rolls (roller_id, position);
      CREATE INDEX ON messages (author_id, position);

      UPDATE sheet_changes SET
        whole = jsonb_build_object('before', before, 'after', after),
        before = ${outlineOf('before')},
        after = ${outlineOf('after')}
      WHERE jsonb_exists_any(after, ARRAY['notes', 'inventory', 'abilities']);
    `);

    // An entry must say whose session it is about, so that their words can go with their account.
    await runner.query(`
      UPDATE audit_entries SET before = ${withGameMaster('before')}, after = ${withGameMaster('after')}
      FROM game_sessions
      WHERE kind = 'GAME_SESSION' AND game_sessions.id = record_id AND game_master_id IS NOT NULL
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX rolls_roller_id_position_idx, messages_author_id_position_idx;
      CREATE INDEX ON rolls (roller_id);
      CREATE INDEX ON messages (author_id);

      DELETE FROM sheet_changes WHERE is_trimmed;
      UPDATE sheet_changes SET before = whole -> 'before', after = whole -> 'after'
      WHERE whole IS NOT NULL;
      ALTER TABLE sheet_changes DROP whole, DROP is_trimmed;

      ALTER TABLE characters DROP text_bytes;
      ${FORGET_TEXT_BYTES};
    `);
  }
}
