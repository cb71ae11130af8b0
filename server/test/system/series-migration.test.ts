import fc from 'fast-check';
import { databaseModel } from '../../src/app/database-model';
import { openDatabase } from '../../src/app/services';
import { loadConfig } from '../../src/platform/config';
import { runMigrations } from '../../src/platform/database/migrate';
import { createLogger } from '../../src/platform/logger';
import { useScratch } from '../scratch';
import { WEBHOOK } from '../stand-ins';

const scratch = useScratch();
const PLAYERS = ['ann', 'ben', 'cal', 'dee'];
const COPY = "md5($2)::uuid, md5($2)::uuid, $2, '', '', 1";
const PLACE =
  'game_session_id, player_id, character_id, character_name, character_class, character_emblem, character_level';
/** Each statement ties the player $2 to the session $1. */
const TIES = {
  seated: `INSERT INTO seats (${PLACE}) VALUES (md5($1)::uuid, ${COPY})`,
  waiting: `INSERT INTO waitlist_entries (${PLACE}, is_approved, rank)
    SELECT md5($1)::uuid, ${COPY}, true, count(*) + 1 FROM waitlist_entries WHERE game_session_id = md5($1)::uuid`,
  invited: "INSERT INTO guests VALUES (md5($1)::uuid, md5($2)::uuid, 'INVITED')",
  barred: "INSERT INTO guests VALUES (md5($1)::uuid, md5($2)::uuid, 'BARRED')",
};

const week = fc.record({
  host: fc.constantFrom('host', 'host', 'host', 'successor'),
  isPublic: fc.boolean(),
  status: fc.constantFrom('SCHEDULED', 'SCHEDULED', 'SCHEDULED', 'COMPLETED', 'CANCELLED'),
  webhook: fc.constantFrom(null, WEBHOOK, WEBHOOK, `${WEBHOOK}2`),
  ties: fc.tuple(...PLAYERS.map(() => fc.constantFrom(null, 'seated', ...Object.keys(TIES)))),
});
const anySeries = fc.record({
  carriesParty: fc.boolean(),
  weeks: fc.array(week, { minLength: 2, maxLength: 3 }),
});

async function storeSeries(sql, name: string, { carriesParty, weeks }) {
  for (const [index, { host, isPublic, status, webhook, ties }] of weeks.entries()) {
    const title = `${name}/${index}`;
    const recap = status === 'COMPLETED' ? 'What happened' : '';
    await sql(
      `INSERT INTO game_sessions (id, title, description, game_master_id, is_public, status, recap, series_id,
         place_in_series, scheduled_at, time_zone, max_players, game_type, dice_system, location)
       VALUES (md5($1)::uuid, $1, '', md5($2)::uuid, $3, $4, $5, md5($6)::uuid, $7, $8, 'UTC', 4, 'ONE_SHOT', 'D8', '')`,
      [
        title,
        host,
        isPublic,
        status,
        recap,
        name,
        { index, carriesParty, frequency: 'WEEKLY' },
        `2099-01-0${index + 1}`,
      ],
    );
    if (webhook)
      await sql('INSERT INTO discord_webhooks (game_session_id, url) VALUES (md5($1)::uuid, $2)', [
        title,
        webhook,
      ]);
    for (const [place, tie] of ties.entries()) {
      // A finished session has no waitlist.
      if (tie && (tie !== 'waiting' || status === 'SCHEDULED'))
        await sql(TIES[tie], [title, PLAYERS[place]]);
    }
  }
}

/** Lists each private session that someone can see, and each recap that they can read. */
const SIGHTS = `
  SELECT 'listing ' || title || ' ' || user_id AS fact FROM session_roles JOIN game_sessions ON id = game_session_id
  WHERE NOT is_public
  UNION SELECT 'recap ' || title || ' ' || user_id FROM session_roles JOIN game_sessions ON id = game_session_id
  WHERE recap <> '' AND role IN ('GAME_MASTER', 'CO_HOST', 'PLAYER', 'CAMPAIGN_MEMBER')
  UNION SELECT role || ' ' || title || ' ' || user_id FROM session_roles JOIN game_sessions ON id = game_session_id
  WHERE role IN ('GAME_MASTER', 'CO_HOST', 'PLAYER')`;

async function migrate(allSeries) {
  const config = loadConfig((await scratch.database()).env);
  const database = await openDatabase(config, createLogger(config));
  scratch.afterwards(() => database.close());
  return database.dataSource.transaction(async (transaction) => {
    const sql = (statement: string, parameters?: unknown[]) =>
      transaction.query(statement, parameters);
    const facts = async (statement: string) =>
      (await sql(statement)).map(({ fact }) => fact).sort();
    await runMigrations(
      transaction,
      databaseModel.migrations.findIndex(({ name }) => name.startsWith('Campaigns')),
    );
    await sql(
      "INSERT INTO users (id, email, display_name) SELECT md5(name)::uuid, name || '@example.com', name FROM unnest($1::text[]) name",
      [['host', 'successor', ...PLAYERS]],
    );
    await sql(
      "INSERT INTO characters (id, owner_id, name, origin, abilities, hp, money) SELECT id, id, display_name, '{}', '[{}, {}]', 1, 0 FROM users",
    );
    for (const [index, series] of allSeries.entries())
      await storeSeries(sql, `series ${index}`, series);

    const before = {
      sights: await facts(SIGHTS),
      waits: await facts(
        "SELECT title || ' ' || character_name AS fact FROM waitlist_entries JOIN game_sessions game ON game.id = game_session_id",
      ),
      posts: await facts(
        "SELECT title || ' ' || url AS fact FROM discord_webhooks JOIN game_sessions game ON game.id = game_session_id",
      ),
    };
    await runMigrations(transaction, databaseModel.migrations.length);
    const waits = 'FROM session_waitlists JOIN game_sessions game ON game.id = listed_in_id';
    const after = {
      sights: await facts(SIGHTS),
      waits: await facts(`SELECT title || ' ' || character_name AS fact ${waits}`),
      posts: await facts(`
        SELECT title || ' ' || url AS fact FROM discord_webhooks JOIN game_sessions game ON game.id = game_session_id
        UNION SELECT title || ' ' || url FROM discord_webhooks JOIN shared_sessions shared USING (campaign_id)
        JOIN game_sessions game ON game.id = shared.id`),
    };
    const lines = await facts(
      `SELECT title || ' ' || string_agg(character_name, ' ' ORDER BY rank) AS fact ${waits} GROUP BY title`,
    );
    const campaigns = await facts(`
      SELECT display_name || ': ' || string_agg(title, ', ' ORDER BY title) AS fact FROM campaign_members
      JOIN users ON id = user_id JOIN game_sessions USING (campaign_id) WHERE standing = 'HOST' GROUP BY campaign_id, display_name`);
    return { before, after, lines, campaigns };
  });
}

test('whatever hosts and privacy a series had, nobody sees more, and no seat, place in line or webhook is lost', async () => {
  const { before, after } = await migrate(fc.sample(anySeries, { seed: 16, numRuns: 150 }));
  expect(before.waits.length).toBeGreaterThan(100);
  expect(after.sights).toEqual(before.sights);
  expect(after.posts).toEqual(before.posts);
  expect(before.waits.filter((wait) => !after.waits.includes(wait))).toEqual([]);
});

test('each host gets a campaign, whose one line starts with those who waited for its first date', async () => {
  const usual = { host: 'host', isPublic: true, status: 'SCHEDULED', webhook: null };
  const weeks = [
    { ...usual, ties: ['seated', null, 'waiting'] },
    { ...usual, ties: ['seated', 'waiting', 'waiting'] },
    { ...usual, host: 'successor', ties: ['seated'] },
  ];
  const { lines, campaigns } = await migrate([{ carriesParty: true, weeks }]);
  expect(campaigns).toEqual(['host: series 0/0, series 0/1', 'successor: series 0/2']);
  expect(lines).toEqual(['series 0/0 cal ben', 'series 0/1 cal ben']);
});
