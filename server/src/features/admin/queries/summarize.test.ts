import fc from 'fast-check';
import moment from 'moment-timezone';
import {
  enumValueOf,
  filtersOf,
  PERIODS,
  SUBJECTS,
  TYPE_NAMES,
} from '../../../../../rules/bulk-queries';
import { createCharacter, type Player } from '../../../../test/factories';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();

/** Each is a clock change or a month's end. Several of the changes skip or repeat a midnight. */
const EDGES = {
  UTC: '2028-03-01T00:00Z',
  'America/New_York': '2026-11-01T06:00Z',
  'America/Havana': '2026-11-01T05:00Z',
  'America/Santiago': '2026-09-06T04:00Z',
  'America/Sao_Paulo': '2018-02-18T02:00Z',
  'America/St_Johns': '2009-11-01T02:31Z',
  'Australia/Lord_Howe': '2026-10-03T15:30Z',
  'Asia/Kathmandu': '2026-12-31T18:15Z',
  'Pacific/Apia': '2011-12-30T10:00Z',
};
const SHIFTS_MS = [-3_600_001, -60_001, -1, 0, 1_800_000, 3_600_000];
const INSTANTS = Object.values(EDGES).flatMap((edge) =>
  SHIFTS_MS.map((shift) => new Date(Date.parse(edge) + shift)),
);

let admin: Player;
beforeAll(async () => {
  admin = await site.player('ADMIN');
  await createCharacter(admin);
  const instants = 'unnest($1::timestamptz[]) WITH ORDINALITY AS given (instant, n)';
  const oneOf = (values: string, seed: string) =>
    `(ARRAY[${values}])[1 + abs(hashtext(${seed} || n)) % cardinality(ARRAY[${values}])]`;
  const places = "'Port Royal', 'port  royal', 'Pórt Royal', '', '100%', 'Ñ'";
  const statements = [
    `INSERT INTO users (id, email, display_name, location, created_at)
     SELECT md5('u' || n)::uuid, n || '@example.com', ${oneOf("'Zoë', 'ZOE', 'Ann', '=1'", "'a'")},
       ${oneOf(`${places}, NULL`, "'b'")}, instant FROM ${instants}`,
    `INSERT INTO characters (owner_id, name, origin, abilities, hp, money, level, created_at)
     SELECT md5('u' || (1 + n % 7))::uuid, 'Hero ' || n % 3, origin, abilities, hp, money, 1 + n % 4, instant
     FROM characters, ${instants}`,
    `INSERT INTO game_sessions (id, game_master_id, title, description, scheduled_at, time_zone, max_players,
       is_public, location, game_type, dice_system, status, created_at)
     SELECT md5('s' || n)::uuid, CASE WHEN n % 5 > 0 THEN md5('u' || (1 + n % 4))::uuid END, 'Title ' || n % 3, '',
       instant, 'UTC', 2 + n % 3, n % 2 = 0, ${oneOf(places, "'c'")}, 'ONE_SHOT', 'D8',
       ${oneOf("'COMPLETED', 'COMPLETED', 'CANCELLED', 'SCHEDULED'", "'d'")}, instant FROM ${instants}`,
    `INSERT INTO seats (game_session_id, player_id, character_name, character_class, character_emblem,
       character_level, attendance, joined_at)
     SELECT md5('s' || n)::uuid, CASE WHEN n % 6 > 0 THEN md5('u' || (1 + n % 19))::uuid END, 'Hero',
       ${oneOf("'Mystic', 'mystic', 'Medic'", "'e'")}, '', 1, ${oneOf("'PRESENT', 'ABSENT', NULL", "'f'")}, instant
     FROM ${instants}`,
    `INSERT INTO campaigns (id, name, seating, is_public, is_ended, created_at)
     SELECT md5('c' || n)::uuid, ${oneOf("'Port Royal', 'Pórt Royal', 'Ñ'", "'g'")},
       ${oneOf("'FIXED_PARTY', 'OPEN_TABLE'", "'h'")}, n % 2 = 0, n % 3 = 0, instant FROM ${instants}`,
    `INSERT INTO campaign_members (campaign_id, user_id, standing)
     SELECT md5('c' || n)::uuid, md5('u' || (1 + n % 4))::uuid, 'HOST' FROM ${instants} WHERE n % 5 > 0`,
    `UPDATE game_sessions SET campaign_id = md5('c' || (1 + n % 20))::uuid
     FROM ${instants} WHERE id = md5('s' || n)::uuid AND n % 4 > 0`,
  ];
  for (const statement of statements) await site.sql(statement, [INSTANTS]);
});

function summarize(subject, variables) {
  const type = TYPE_NAMES[subject];
  return admin.send(
    `query ($groupBy: [${type}RowColumn!]!, $filter: ${type}RowFilter, $period: Period, $timeZone: String) {
      groups: summarize${type}s(groupBy: $groupBy, filter: $filter, period: $period, timeZone: $timeZone) {
        keys count peopleCount filter
      }
    }`,
    variables,
  );
}

const PERSON = {
  users: 'id',
  characters: 'ownerId',
  gameSessions: 'gameMasterId',
  seats: 'playerId',
  campaigns: 'gameMasterId',
};

async function rowsOf(subject, filter) {
  const type = TYPE_NAMES[subject];
  const document = `query ($filter: ${type}RowFilter) {
    query${type}s(filter: $filter, first: 100) { totalCount nodes { id person: ${PERSON[subject]} createdAt } }
  }`;
  const { totalCount, nodes } = await admin.ask(document, { filter });
  expect(nodes).toHaveLength(totalCount);
  return nodes;
}

/** Checks one summary against its query, and returns each group with its rows. */
async function checkSummary(subject, { filter = {}, ...variables }) {
  const { data, errors } = await summarize(subject, { ...variables, filter });
  expect(errors).toBeUndefined();
  const opened: { keys: string[]; rows: { id: string; createdAt: string }[] }[] = [];
  for (const group of data.groups) {
    const rows = await rowsOf(subject, { ...filter, ...JSON.parse(group.filter) });
    const people = new Set(rows.flatMap(({ person }) => person ?? []));
    expect([group.keys, rows.length, people.size]).toEqual([
      group.keys,
      group.count,
      group.peopleCount,
    ]);
    opened.push({ keys: group.keys, rows });
  }
  const idsOf = (rows) => rows.map(({ id }) => id).sort();
  expect(idsOf(opened.flatMap(({ rows }) => rows))).toEqual(idsOf(await rowsOf(subject, filter)));
  return opened;
}

const instant = fc.constantFrom(...INSTANTS.map((each) => each.toISOString()));

function conditionOf({ name, kind, isOptional }) {
  const byKind = {
    text: fc.constantFrom({ contains: 'o' }, { equals: 'port royal' }),
    number: fc.constantFrom({ min: 1 }, { max: 2 }),
    boolean: fc.boolean(),
    instant: fc.oneof(
      fc.record({ from: instant }),
      fc.record({ before: instant }),
      fc.constant({ beforeNowPlusDays: -4000 }),
    ),
  };
  const condition = typeof kind === 'string' ? byKind[kind] : fc.subarray([...kind]);
  return fc.oneof(
    condition.map((value) => ({ [name]: value })),
    condition.map((value) => ({ not: { [name]: value } })),
    isOptional ? fc.boolean().map((value) => ({ isEmpty: { [name]: value } })) : fc.constant({}),
  );
}

test.each(SUBJECTS)(
  'a summary of %s adds up to its query, and each count opens exactly its rows',
  async (subject) => {
    const columns = filtersOf(subject).filter(({ kind }) => kind !== 'id');
    const summaries = fc
      .uniqueArray(fc.constantFrom(...columns), { minLength: 1, maxLength: 2 })
      .chain((grouped) =>
        fc.record({
          groupBy: fc.constant(grouped.map(({ name }) => enumValueOf(name))),
          // A filter on a grouped column is the hard case, because a group's own filter replaces it.
          filter: fc.oneof(
            fc.constant({}),
            ...grouped.map(conditionOf),
            fc.constantFrom(...columns).chain(conditionOf),
          ),
          period: fc.constantFrom(...PERIODS),
          timeZone: fc.constantFrom(...Object.keys(EDGES)),
        }),
      );
    const property = fc.asyncProperty(
      summaries,
      async (summary) => void (await checkSummary(subject, summary)),
    );
    await fc.assert(property, { seed: 14, numRuns: 25 });
  },
);

test.each(Object.keys(EDGES))('periods begin where the calendar of %s says', async (timeZone) => {
  const edge = Date.parse(EDGES[timeZone]);
  const createdAt = {
    from: new Date(edge - 864e5).toISOString(),
    before: new Date(edge + 864e5).toISOString(),
  };
  for (const [period, unit] of [
    ['DAY', 'day'],
    ['WEEK', 'isoWeek'],
    ['MONTH', 'month'],
  ] as const) {
    const groups = await checkSummary('seats', {
      groupBy: ['CREATED_AT'],
      period,
      timeZone,
      filter: { createdAt },
    });
    // St John's went back from 00:01 to 23:01. The repeated hour counts as the day that had begun.
    const isRepeated = (time: string) =>
      timeZone === 'America/St_Johns' && Date.parse(time) >= edge;
    const firstDayOf = (time: string) => {
      const day = moment.tz(isRepeated(time) ? edge - 1 : time, timeZone).format('YYYY-MM-DD');
      return moment.utc(day).startOf(unit).format('YYYY-MM-DD');
    };
    const rows = groups.flatMap(({ keys, rows }) =>
      rows.map((row) => [keys[0], firstDayOf(row.createdAt)]),
    );
    expect(rows.length).toBeGreaterThanOrEqual(SHIFTS_MS.length);
    expect(rows.filter(([key, expected]) => key !== expected)).toEqual([]);
  }
});

test('spellings of one text are one group, and empty values come last', async () => {
  const groups = await checkSummary('users', { groupBy: ['LOCATION'] });
  expect(
    groups
      .map(({ keys }) => keys[0])
      .slice(0, -1)
      .sort(),
  ).toEqual(['100%', 'Port Royal', 'Ñ']);
  expect(groups.at(-1)!.keys).toEqual([null]);
});

test('a summary exports like any query', async () => {
  const [{ seats, players }] = await site.sql(
    'SELECT count(*) AS seats, count(DISTINCT player_id) AS players FROM seats',
  );
  const response = await admin.download(
    '/admin/export.csv?subject=seats&groupBy=level&count=people',
  );
  expect(await response.text()).toBe(
    `level,count,peopleCount\r\n1,${Number(seats)},${Number(players)}\r\n`,
  );
});

test.each([
  [{ groupBy: [] }, 'required'],
  [{ groupBy: ['STATUS', 'STATUS'] }, 'givenTwice'],
  [{ groupBy: ['STATUS', 'TITLE', 'LOCATION'] }, 'tooMany'],
  [{ groupBy: ['LOCAL_START'] }, 'notOneOf'],
  [{ groupBy: ['STATUS'], timeZone: 'Mars/Olympus' }, 'timeZoneInvalid'],
])('%j is refused', async (variables, messageKey) => {
  expect((await summarize('gameSessions', variables)).errors).toMatchObject([
    { extensions: { messageKey } },
  ]);
});

test('1,000 groups are given, and one more is refused by name, in an export too', async () => {
  const filter = { search: '@crowd' };
  await site.sql(
    "INSERT INTO users (email, display_name) SELECT n || '@crowd.example', 'C' FROM generate_series(1, 1000) n",
  );
  expect((await summarize('users', { groupBy: ['EMAIL'], filter })).data.groups).toHaveLength(1000);
  await site.sql("INSERT INTO users (email, display_name) VALUES ('more@crowd.example', 'C')");
  expect((await summarize('users', { groupBy: ['EMAIL'], filter })).errors![0]!.message).toContain(
    'at most 1000 groups',
  );
  expect((await admin.download('/admin/export.csv?groupBy=email')).status).toBe(400);
});
