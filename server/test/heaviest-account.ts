import { MAX_CHARACTERS_PER_USER, MAX_LENGTH } from '../../rules/limits';
import { HISTORY_LIMITS, STORAGE_LIMITS } from '../../rules/storage-limits';
import { allowLongWork } from '../src/platform/database/time-limits';
import { createCharacter, createSession, takeSeat, type Player } from './factories';
import { act } from './hosting';
import type { TestSite } from './test-site';

/** This counts as one character but takes four bytes. */
export const DRUM = '🥁';
const LARGEST_CHARACTERS = 2;

export interface HeaviestAccount {
  owner: Player;
  /** A character that is nearly as large as the limit allows. */
  largestCharacterId: string;
  /** Another user's session, which holds all the owner's messages and rolls. */
  tableId: string;
  /** Another user's session, in which the owner has no seat. */
  openSessionId: string;
}

const drums = (count: number): string => `repeat('${DRUM}', ${count})`;

function characterStatements(ownerId: string, firstId: string): string[] {
  const notes = drums(MAX_LENGTH.characterNotes);
  const prose = drums(MAX_LENGTH.prose);
  const fifty = (part: string): string =>
    `(SELECT jsonb_agg(${part}) FROM generate_series(1, 50) n)`;
  const item = `inventory -> 0 || jsonb_build_object('id', gen_random_uuid(), 'name', 'Item ' || n, 'description', ${prose})`;
  const ability = `abilities -> 0 || jsonb_build_object('name', 'Ability ' || n, 'effect', ${prose})`;
  return [
    `UPDATE characters SET notes = ${notes} WHERE id = '${firstId}'`,
    `INSERT INTO characters (owner_id, name, origin, abilities, hp, money, inventory, notes)
     SELECT owner_id, name, origin, abilities, hp, money, inventory, notes
     FROM characters, generate_series(2, ${MAX_CHARACTERS_PER_USER}) WHERE id = '${firstId}'`,
    `UPDATE characters SET inventory = ${fifty(item)} || ${fifty(item)},
       origin = jsonb_set(
         jsonb_set(origin, '{characterClass,abilities}', ${fifty(ability)}),
         '{characterClass,startingItems}', ${fifty(`(${item}) - 'id' - 'usesLeft'`)})
     WHERE id IN (
       SELECT id FROM characters WHERE owner_id = '${ownerId}'
       ORDER BY id <> '${firstId}' LIMIT ${LARGEST_CHARACTERS + 1})`,
    // Empty one of those inventories again, so that the account ends just under its limit.
    `UPDATE characters SET inventory = '[]' WHERE id = (
       SELECT id FROM characters WHERE id <> '${firstId}' ORDER BY text_bytes DESC LIMIT 1)`,
    `INSERT INTO sheet_changes (character_id, actor_id, kind, before, after, whole, is_trimmed)
     SELECT id, owner_id, 'NOTES', '{"notes":null}', '{"notes":null}',
       CASE WHEN n = 1 THEN jsonb_build_object(
         'before', jsonb_build_object('notes', notes), 'after', jsonb_build_object('notes', notes)) END,
       n > 1
     FROM characters, generate_series(${HISTORY_LIMITS.changes - 1}, 1, -1) n
     WHERE owner_id = '${ownerId}'`,
    `INSERT INTO sheet_changes (character_id, actor_id, kind, before, after, whole)
     SELECT id, owner_id, 'INVENTORY', '{"inventory":[]}', '{"inventory":[]}', jsonb_build_object(
       'before', jsonb_build_object('inventory', inventory),
       'after', jsonb_build_object('inventory', inventory))
     FROM characters WHERE owner_id = '${ownerId}'`,
    `INSERT INTO portraits (character_id, content_type, content)
     SELECT id, 'image/png', convert_to(repeat('x', 150000), 'UTF8')
     FROM characters WHERE owner_id = '${ownerId}'`,
  ];
}

function sessionStatements(ownerId: string, hostId: string, tableId: string): string[] {
  const columns = `game_master_id, scheduled_at, time_zone, max_players, is_public, game_type,
    dice_system, title, seats_taken, description, location, directions, content_notes, recap`;
  const common = `now() + interval '1 year' + n * interval '1 hour', 'UTC', 8, false, 'ONE_SHOT', 'D8'`;
  const messageLength = (STORAGE_LIMITS.allMessagesMegabytes * 1e6) / STORAGE_LIMITS.messages / 4;
  return [
    `INSERT INTO game_sessions (${columns})
     SELECT '${ownerId}', ${common}, 'Hosted ' || n, 0, ${drums(MAX_LENGTH.sessionDescription)},
       ${drums(300)}, ${drums(2000)}, ${drums(2000)}, ${drums(10_000)}
     FROM generate_series(1, ${STORAGE_LIMITS.hostedSessions}) n`,
    `INSERT INTO game_sessions (${columns})
     SELECT '${hostId}', ${common}, 'Joined', 1, ${drums(MAX_LENGTH.sessionDescription)},
       'Online', ${drums(2000)}, ${drums(2000)}, ''
     FROM generate_series(2, ${STORAGE_LIMITS.seats}) n`,
    `INSERT INTO seats (game_session_id, player_id, character_id, character_name, character_class,
       character_emblem, character_level)
     SELECT joined.id, player_id, character_id, character_name, character_class, character_emblem, 1
     FROM seats, game_sessions joined WHERE joined.title = 'Joined'`,
    `INSERT INTO messages (game_session_id, author_id, body)
     SELECT '${tableId}', '${ownerId}', ${drums(messageLength)}
     FROM generate_series(1, ${STORAGE_LIMITS.messages})`,
    `INSERT INTO rolls (game_session_id, roller_id, label, plan, outcome, is_secret)
     SELECT game_session_id, roller_id, label, plan, outcome, is_secret
     FROM rolls, generate_series(2, ${STORAGE_LIMITS.rolls})`,
    `INSERT INTO pictures (owner_id, game_session_id, content_type, content)
     SELECT '${ownerId}', '${tableId}', 'image/png', convert_to(repeat('x', 150000), 'UTF8')
     FROM generate_series(1, ${(STORAGE_LIMITS.picturesMegabytes * 1e6) / 150_000})`,
    `INSERT INTO table_entries (game_session_id, author_id, named_user_ids, is_secret, content, bytes)
     SELECT '${tableId}', '${ownerId}', '{}', false, jsonb_build_object('kind', 'REVEAL', 'text', ${drums(2400)}), 10000
     FROM generate_series(1, ${STORAGE_LIMITS.tableEntriesMegabytes * 100})`,
    `INSERT INTO notifications (user_id, kind, reason, params)
     SELECT '${ownerId}', 'REMOVED', ${drums(500)},
       jsonb_build_object('sessionTitle', ${drums(150)}, 'scheduledAt', now(), 'timeZone', 'UTC')
     FROM generate_series(1, ${STORAGE_LIMITS.notifications})`,
  ];
}

function campaignStatements(ownerId: string): string[] {
  const entryCount = (STORAGE_LIMITS.caseFileMegabytes * 1e6) / (MAX_LENGTH.caseEntry * 4);
  return [
    `INSERT INTO campaigns (name, description, seating)
     SELECT 'Heavy ' || n, ${drums(MAX_LENGTH.sessionDescription)}, 'FIXED_PARTY'
     FROM generate_series(1, ${STORAGE_LIMITS.campaigns}) n`,
    `INSERT INTO campaign_members (campaign_id, user_id, standing) SELECT id, '${ownerId}', 'HOST' FROM campaigns`,
    `INSERT INTO case_entries (campaign_id, author_id, kind, title, body, secret, is_hidden, names, mentions, secret_mentions)
     SELECT id, '${ownerId}', 'NOTE', 'Entry ' || n, ${drums(MAX_LENGTH.caseEntry)}, '', false, '{}', '{}', '{}'
     FROM campaigns, generate_series(1, ${Math.floor(entryCount)}) n WHERE name = 'Heavy 1'`,
  ];
}

/**
 * Creates an account at every storage limit. It uses SQL, as rate limits would make it take days.
 */
export async function storeHeaviestAccount(site: TestSite, host: Player): Promise<HeaviestAccount> {
  const owner = await site.player();
  const largestCharacterId = await createCharacter(owner);
  const [tableId, openSessionId] = [await createSession(host), await createSession(host)];
  await takeSeat(owner, tableId, largestCharacterId);
  await act(owner, 'roll', { input: { gameSessionId: tableId, dice: '20d100' } });
  await site.settle();

  const statements = [
    ...characterStatements(owner.id, largestCharacterId),
    ...sessionStatements(owner.id, host.id, tableId),
    ...campaignStatements(owner.id),
    'ANALYZE',
  ];
  await site.server.services.db.transaction(async (transaction) => {
    await allowLongWork(transaction);
    for (const statement of statements) await transaction.query(statement);
  });
  return { owner, largestCharacterId, tableId, openSessionId };
}
