const list = (words: string): string => `string_to_array('${words}', ',')`;

const FIRST_NAMES = list(
  'Ama,Kwame,Nia,Marlon,Shanice,Andre,Yvette,Dario,Imani,Kofi,Lucia,Rohan,Talia,Omar,Celeste,' +
    'Devon,Priya,Mateo,Simone,Errol,Anika,Joaquin,Odette,Winston,Zuri,Felix,Maya,Ravi,Ines,Tariq,' +
    'Abena,Bevon,Camille,Delroy,Esther,Fabian,Gisele,Hector,Indra,Jerome,Keisha,Leroy,Mireille,' +
    'Neville,Ophelia,Pablo,Quincy,Renata,Sanjay,Tamika,Ulric,Vashti,Wendell,Ximena,Yusuf,Zelda,' +
    'Akil,Bianca,Cedric,Dionne,Emilio,Farah,Gaston,Hyacinth,Isidro,Jacinta,Kelvin,Latoya,Milton,' +
    'Noemi,Orville,Paloma,Rashid,Soraya,Trevor,Uma,Vernon,Wilma,Xavier,Yolanda',
);
const LAST_NAMES = list(
  'Baptiste,Campbell,Ramdin,Pierre,Clarke,Santos,Joseph,Persad,Thomas,Alleyne,Marchand,Grant,' +
    'Vega,Charles,Singh,Toussaint,Bailey,Ortiz,Lewis,Maharaj,Francis,Rosario,Gordon,Laurent,' +
    'Antoine,Beckford,Castillo,Dacosta,Edwards,Fontaine,Gittens,Hosein,Isaacs,Jimenez,Khan,Lafleur,' +
    'McKenzie,Nunez,Osborne,Peralta,Quashie,Rampersad,Sealy,Tavares,Urena,Valdez,Walcott,Yearwood,' +
    'Augustin,Brathwaite,Cadet,Delgado,Estime,Forbes,Guerrero,Hinds,Innis,Jarvis,King,Lindo,Moise,' +
    'Nurse,Ottley,Powell,Reyes,Samuels,Tulloch,Vidal,Whyte,Young,Archer,Blanco,Cumberbatch,Dupont,' +
    'Espinal,Fraser,Greaves,Hyppolite,Lashley,Mohan',
);
const HAUNTS = list(
  'Chains,Lanterns,Footsteps,Whispers,Drums,Salt,Fire,Shadows,Feathers,Bells,Smoke,Hoofprints,' +
    'Mirrors,Rain,Bones,Masks,Candles,Tides,Thorns,Echoes',
);
const PLACES = list(
  'Hill Road,Cane Field,Old Mill,River Mouth,Mangrove,Market,Great House,Crossroads,Harbour,' +
    'Churchyard,Rum Shop,Lighthouse,Cocoa Walk,Panyard,Savannah,Blue Hole,Fort,Gully,Reef,Ridge',
);

/** SQL for a repeatable pseudo-random whole number below `limit`, for row `n`. */
const draw = (purpose: string, limit: number | string): string =>
  `(abs(hashtext('${purpose}' || n)::bigint) % ${limit})::int`;
const pick = (purpose: string, words: string): string =>
  `(${words})[1 + ${draw(purpose, `cardinality(${words})`)}]`;
const id = (kind: string, number: string): string => `md5('${kind}' || (${number}))::uuid`;

/** Rows come evenly over two years, so a site ten times the size is also ten times as busy. */
const created = (rows: string): string =>
  `now() - interval '730 days' * (1 - n::float / (${rows}))`;

const USERS = `
  INSERT INTO users (id, email, display_name, display_name_confirmed, role, created_at)
  SELECT ${id('user', 'n')}, lower(first || '.' || last) || n || '@example.com', first || ' ' || last,
    true, CASE n WHEN 1 THEN 'ADMIN' ELSE 'USER' END, ${created(':users')}
  FROM generate_series(1, :users) AS n,
    LATERAL (SELECT ${pick('first', FIRST_NAMES)} AS first, ${pick('last', LAST_NAMES)} AS last) AS name`;

const SIGN_INS = `
  INSERT INTO sign_ins (user_id, token_hash)
  SELECT ${id('user', 'n')}, encode(sha256(('bench-' || n)::bytea), 'hex')
  FROM generate_series(1, :users) AS n`;

const CHARACTERS = `
  INSERT INTO characters (id, owner_id, name, origin, abilities, hp, money, inventory, created_at)
  SELECT ${id('character', 'n')}, ${id('user', '1 + (n - 1) % :users')}, ${pick('hero', FIRST_NAMES)},
    origin, abilities, hp, money, inventory, ${created('2 * :users')}
  FROM characters AS model, generate_series(1, 2 * :users) AS n`;

/** User n runs session n. A quarter are upcoming, four in five are public, and most have room. */
const SESSIONS = `
  INSERT INTO game_sessions (id, game_master_id, title, description, scheduled_at, time_zone,
    max_players, seats_taken, is_public, location, game_type, dice_system, status, created_at)
  SELECT ${id('session', 'n')}, ${id('user', 'n')}, haunt || ' at the ' || place,
    'Nobody goes near the ' || place || ' after dark any more. Bring a lamp, a pocket of rice and ' ||
      'a character who asks questions. New players are welcome.',
    starts, 'America/Jamaica', 6, ${draw('seats', 7)}, ${draw('public', 5)} > 0, 'Online',
    ${pick('type', list('STANDARD_CAMPAIGN,ONE_SHOT,TUTORIAL,SPECIAL_EVENT'))}, 'D8',
    CASE WHEN starts > now() THEN 'SCHEDULED' WHEN n % 100 = 0 THEN 'ACTIVE' ELSE 'COMPLETED' END,
    ${created(':users')}
  FROM generate_series(1, :users) AS n, LATERAL (
    SELECT ${pick('haunt', HAUNTS)} AS haunt, ${pick('place', PLACES)} AS place,
      ${created(':users')} + interval '183 days' AS planned
  ) AS drawn,
  -- Nothing starts in the next two days, so that no reminders go out during a run.
  LATERAL (SELECT planned + interval '2 days' * (planned > now())::int AS starts) AS later`;

/** The seats of session n go to the users after n. */
const SEATS = `
  INSERT INTO seats (game_session_id, player_id, character_id, character_name, character_class,
    character_emblem, character_level)
  SELECT game.id, characters.owner_id, characters.id, characters.name, 'Mystic', 'crystal-ball', 1
  FROM generate_series(1, :users) AS n
  JOIN game_sessions game ON game.id = ${id('session', 'n')}
  CROSS JOIN generate_series(1, game.seats_taken) AS place
  JOIN characters ON characters.id = ${id('character', '1 + (n + place - 1) % :users')}
  ORDER BY n, place`;

/** Each upcoming session has one invited user, and each full one has one player waiting. */
const INVITED_AND_WAITING = `
  WITH upcoming AS (
    SELECT game.*, 1 + (n + :users / 4 - 1) % :users AS guest, 1 + (n + :users / 2 - 1) % :users AS waiter
    FROM generate_series(1, :users) AS n JOIN game_sessions game ON game.id = ${id('session', 'n')}
    WHERE status = 'SCHEDULED'
  ), invited AS (
    INSERT INTO guests SELECT id, ${id('user', 'guest')}, 'INVITED' FROM upcoming
  )
  INSERT INTO waitlist_entries (game_session_id, player_id, character_id, character_name,
    character_class, character_emblem, character_level, is_approved, rank)
  SELECT id, ${id('user', 'waiter')}, ${id('character', 'waiter')}, 'Next', 'Mystic', 'crystal-ball', 1, true, 1
  FROM upcoming WHERE seats_taken = max_players`;

export const SEED_STATEMENTS = [
  USERS,
  SIGN_INS,
  CHARACTERS,
  'DELETE FROM users WHERE password_hash IS NOT NULL',
  SESSIONS,
  SEATS,
  INVITED_AND_WAITING,
];
