// The seeded users that the noisy-neighbour measure uses, and the extra data that they get.
import { MAX_CHARACTERS_PER_USER, MAX_LENGTH } from '../../rules/limits';
import { idOf } from '../seed';

/** This user sends the simple query, and nothing else. */
export const NEIGHBOUR = 2;

/** A year of nine weekly games. */
const FULL_CALENDAR = 468;

/** The fractions of its largest input that a heavy request gets, in a full run or a smoke run. */
const SHARES = [1, 0.1, 0.01];

export interface HeavyAccount {
  user: number;
  characters: number;
  sessions: number;
}

/** Returns the account that has this fraction of the character limit and of a full calendar. */
export function heavyAccount(share: number): HeavyAccount {
  const step = Math.round(-Math.log10(share));
  return {
    user: 10 + step,
    characters: Math.round(MAX_CHARACTERS_PER_USER * share),
    sessions: Math.round(FULL_CALENDAR * share),
  };
}

/** SQL for text made of hexadecimal words, which does not compress away as one letter would. */
const textOf = (length: number): string =>
  `(SELECT left(string_agg(left(md5(n || '.' || word), 7), ' '), ${length})
    FROM generate_series(1, ${length} / 8 + 1) AS word)`;

function statementsFor({ user, characters, sessions }: HeavyAccount): string[] {
  const id = `'${idOf('user', user)}'`;
  return [
    `DELETE FROM game_sessions WHERE game_master_id = ${id}
       OR id IN (SELECT game_session_id FROM seats WHERE player_id = ${id})`,
    `DELETE FROM characters WHERE owner_id = ${id}`,
    `INSERT INTO characters (owner_id, name, origin, abilities, hp, money, inventory, notes)
     SELECT ${id}, name, origin, abilities, hp, money, inventory, ${textOf(MAX_LENGTH.characterNotes)}
     FROM characters, generate_series(1, ${characters}) AS n WHERE id = '${idOf('character', 1)}'`,
    `INSERT INTO game_sessions (game_master_id, title, description, scheduled_at, time_zone,
       max_players, is_public, location, game_type, dice_system, status)
     SELECT ${id}, 'Chapter ' || n, ${textOf(MAX_LENGTH.sessionDescription)},
       now() + interval '3 days' + n * interval '18 hours', 'America/Jamaica', 6, false, 'Online',
       'ONE_SHOT', 'D8', 'SCHEDULED'
     FROM generate_series(1, ${sessions}) AS n`,
  ];
}

export const HEAVY_ACCOUNT_STATEMENTS = SHARES.map(heavyAccount).flatMap(statementsFor);
