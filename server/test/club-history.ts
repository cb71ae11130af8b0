// A year of a club's life. It is written as SQL, because the API only makes things in the present.
import { createCharacter, signUp } from './factories';
import { CATALOG } from './operations';

export const CLUB_SIZE = 150;

const HOSTS = 12;
/** The members after this one signed up and never booked a seat. */
const LAST_PLAYER = 128;
const MODEL_EMAIL = 'model@example.com';

const list = (words: string): string => `string_to_array('${words}', ',')`;
const HAUNTS = list('Chains,Lanterns,Footsteps,Whispers,Drums,Salt,Fire,Feathers,Bells,Hoofprints');
const PLACES = list('Old Mill,River Mouth,Mangrove,Market,Great House,Crossroads,Harbour,Panyard');
const NICKNAMES = list('Breeze,Pepper,Tallman,Ginger,Sparrow,Cricket,Doc,Sugar,Bolt,Cocoa,Teach');

/** SQL for a repeatable pseudo-random whole number below `limit`. */
const draw = (seed: string, limit: number | string): string =>
  `(abs(hashtext(concat(${seed}))::bigint) % ${limit})::int`;
const pick = (seed: string, words: string): string =>
  `(${words})[1 + ${draw(seed, `cardinality(${words})`)}]`;
const id = (kind: string, number: string): string => `md5('${kind}' || ${number})::uuid`;

const MEMBERS = `
  INSERT INTO users (id, email, email_verified, display_name, display_name_confirmed, gm_preference, created_at)
  SELECT ${id('member', 'n')}, 'member' || n || '@example.com', n % 9 <> 0, 'Demo Member ' || n, true,
    CASE WHEN n <= ${HOSTS} THEN 'BOTH' ELSE 'PLAYER' END,
    now() - interval '1 day' * CASE WHEN n <= 30 THEN 400 WHEN n <= ${LAST_PLAYER} THEN 480 - 3.5 * n ELSE 9 * (151 - n) END
  FROM generate_series(1, ${CLUB_SIZE}) AS n`;

/** The lesser of two draws makes some classes much more popular than others. */
const CHARACTERS = `
  WITH models AS (
    SELECT characters.*, row_number() OVER (ORDER BY md5(origin #>> '{characterClass,name}')) - 1 AS place,
      count(*) OVER () AS total
    FROM characters JOIN users ON users.id = owner_id WHERE email = '${MODEL_EMAIL}'
  )
  INSERT INTO characters (id, owner_id, name, origin, abilities, hp, money, inventory, created_at)
  SELECT ${id('hero', 'n')}, users.id, ${pick("'hero', n", NICKNAMES)}, origin, abilities, hp, money, inventory, users.created_at
  FROM generate_series(1, ${LAST_PLAYER + 10}) AS n JOIN users ON users.id = ${id('member', 'n')}
  JOIN models ON place = least(${draw("'class', n", 'total')}, ${draw("'other class', n", 'total')})`;

/**
 * Sessions start at 7 pm in Jamaica, and become more frequent through the year. None is near the edge
 * of a ready-made question, whose answers would otherwise change while someone compares them.
 */
const SESSIONS = `
  INSERT INTO game_sessions (id, game_master_id, title, description, scheduled_at, time_zone, max_players,
    is_public, location, game_type, dice_system, status, created_at)
  SELECT ${id('table', 'day')}, ${id('member', `(1 + least(${draw("'host', day", HOSTS)}, ${draw("'other host', day", HOSTS)}))`)},
    ${pick("'haunt', day", HAUNTS)} || ' at the ' || ${pick("'place', day", PLACES)},
    'Nobody goes there after dark any more. Bring a lamp and a pocket of rice.',
    starts, 'America/Jamaica', 6, true, ${pick("'where', day", list('Online,Club room,Library'))},
    ${pick("'type', day", list('STANDARD_CAMPAIGN,ONE_SHOT,TUTORIAL'))}, 'D8',
    CASE WHEN day > 0 THEN 'SCHEDULED' WHEN ${draw("'off', day", 8)} = 0 THEN 'CANCELLED' ELSE 'COMPLETED' END,
    least(now(), starts) - interval '10 days'
  FROM generate_series(-360, 14) AS day,
    LATERAL (SELECT date_trunc('day', now(), 'UTC') + interval '24 hours' * day AS starts) AS start
  WHERE day NOT BETWEEN -61 AND -58 AND day NOT BETWEEN -1 AND 2 AND day NOT BETWEEN 7 AND 9
    AND (day BETWEEN 3 AND 6 OR ${draw("'held', day", 100)} < 75 + day / 7)`;

/** Every fifth member drifted away some months ago, and every seventh often fails to come. */
const SEATS = `
  INSERT INTO seats (game_session_id, player_id, character_id, character_name, character_class,
    character_emblem, character_level, attendance, joined_at)
  SELECT game.id, owner_id, hero.id, name, origin #>> '{characterClass,name}', origin #>> '{characterClass,emblem}', 1,
    CASE WHEN status <> 'COMPLETED' THEN NULL
      WHEN ${draw("'came', day, n", 100)} < CASE WHEN n % 7 = 0 THEN 40 ELSE 3 END THEN 'ABSENT'
      WHEN day % 3 <> 0 THEN 'PRESENT' END,
    game.created_at
  FROM generate_series(-360, 14) AS day JOIN game_sessions game ON game.id = ${id('table', 'day')},
  LATERAL (
    SELECT n, characters.* FROM generate_series(1, ${LAST_PLAYER}) AS n JOIN characters ON characters.id = ${id('hero', 'n')}
    WHERE owner_id <> game_master_id AND characters.created_at < game.created_at AND (n % 5 <> 0 OR day < -80)
    ORDER BY hashtext(concat(day, ' ', n)) 
    LIMIT CASE WHEN day > 0 THEN 2 + day % 5 ELSE 3 + ${draw("'size', day", 4)} END
  ) AS hero`;

/** Run these in order, after `createModelCharacters`. */
export const CLUB_HISTORY = [
  MEMBERS,
  CHARACTERS,
  `DELETE FROM users WHERE email = '${MODEL_EMAIL}'`,
  SESSIONS,
  SEATS,
  'UPDATE game_sessions SET seats_taken = (SELECT count(*) FROM seats WHERE game_session_id = game_sessions.id)',
];

/** Makes a character of each class through the API, for the history to copy. */
export async function createModelCharacters(url: string): Promise<void> {
  const model = await signUp(url, MODEL_EMAIL);
  const { classes } = (await model.send(CATALOG)).data as { classes: { name: string }[] };
  for (const { name } of classes) await createCharacter(model, { className: name });
}
