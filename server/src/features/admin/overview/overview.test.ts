import { DateTime } from 'luxon';
import { createCharacter, createSession, updateSession } from '../../../../test/factories';
import { useTestSite } from '../../../../test/test-site';
import { foldTallies } from './overview';

const site = useTestSite();

test('the overview counts everything, lists the five newest, and counts twelve weeks', async () => {
  const [admin, host] = [await site.player('ADMIN'), await site.player()];
  await createCharacter(host);
  const ids: string[] = [];
  for (const title of ['1', '2', '3', '4', '5', '6'])
    ids.push(await createSession(host, { title, isPublic: false }));
  await updateSession(host, ids[0]!, { status: 'ACTIVE' });

  const monday = DateTime.utc().startOf('week').minus({ weeks: 3 });
  const signUps = [monday, monday.minus({ milliseconds: 1 }), monday.minus({ weeks: 20 })];
  await site.sql(
    `INSERT INTO users (email, display_name, created_at)
     SELECT gen_random_uuid() || '@example.com', 'Earlier', unnest($1::timestamptz[])`,
    [signUps.map((time) => time.toISO())],
  );

  const { weeks, ...overview } = await admin.ask(`{ adminOverview {
    userCount gameSessionCount activeGameSessionCount characterCount
    recentUsers { id } recentGameSessions { title } weeks { startsAt signUps gameSessions }
  } }`);
  expect(overview).toMatchObject({
    userCount: 5,
    gameSessionCount: 6,
    activeGameSessionCount: 1,
    characterCount: 1,
    recentUsers: [{ id: host.id }, { id: admin.id }, {}, {}, {}],
    recentGameSessions: ['6', '5', '4', '3', '2'].map((title) => ({ title })),
  });
  expect(weeks.map((week) => week.signUps)).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 2]);
  expect(weeks[8].startsAt).toBe(monday.toISO());
  expect(weeks[11].gameSessions).toBe(6);
});

test('the counts stay true through every kind of change, and through folding', async () => {
  const admin = await site.player('ADMIN');
  const expectTrueCounts = async () =>
    expect(
      await admin.ask(
        '{ adminOverview { userCount characterCount gameSessionCount activeGameSessionCount } }',
      ),
    ).toEqual({
      userCount: await site.count('users'),
      characterCount: await site.count('characters'),
      gameSessionCount: await site.count('game_sessions'),
      activeGameSessionCount: await site.count("game_sessions WHERE status = 'ACTIVE'"),
    });

  const host = await site.player();
  await createCharacter(host);
  const [first, second] = [await createSession(host), await createSession(host)];
  for (const change of [
    `UPDATE game_sessions SET status = 'ACTIVE' WHERE id IN ('${first}', '${second}')`,
    `UPDATE game_sessions SET status = 'COMPLETED' WHERE id = '${first}'`,
    `DELETE FROM game_sessions WHERE id = '${second}'`,
    `DELETE FROM users WHERE id = '${host.id}'`,
  ]) {
    await site.sql(change);
    await expectTrueCounts();
    await foldTallies(site.server.services.db);
    await expectTrueCounts();
  }
  expect(
    await site.sql('SELECT FROM tallies GROUP BY subject, week, is_active HAVING count(*) > 1'),
  ).toEqual([]);
});
