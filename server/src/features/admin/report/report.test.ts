import { CLUB_HISTORY, createModelCharacters } from '../../../../test/club-history';
import type { Player } from '../../../../test/factories';
import { refusalOf, act } from '../../../../test/hosting';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();
let admin: Player;
beforeAll(async () => {
  await createModelCharacters(site.url);
  for (const statement of CLUB_HISTORY) await site.sql(statement);
  admin = await site.player('ADMIN');
});

const REPORT = `query ($from: DateTime!, $before: DateTime!) {
  periodReport(from: $from, before: $before) {
    memberCount newMemberCount playerCount gameSessionCount completedCount cancelledCount
    seatsOffered seatsTaken noShowCount classes { name count }
  }
}`;

test("a period's report agrees with plain SQL", async () => {
  const [from, before] = [200, 20].map((days) => new Date(Date.now() - days * 864e5));
  const [expected] = await site.sql(
    `WITH held AS (SELECT * FROM game_sessions WHERE scheduled_at >= $1 AND scheduled_at < $2),
       sat AS (SELECT seats.* FROM seats JOIN held ON held.id = game_session_id WHERE status = 'COMPLETED'),
       played AS (SELECT * FROM sat WHERE attendance IS NULL OR attendance = 'PRESENT')
     SELECT json_build_object(
       'memberCount', (SELECT count(*) FROM users WHERE created_at < $2),
       'newMemberCount', (SELECT count(*) FROM users WHERE created_at >= $1 AND created_at < $2),
       'playerCount', (SELECT count(DISTINCT player_id) FROM played),
       'gameSessionCount', (SELECT count(*) FROM held),
       'completedCount', (SELECT count(*) FROM held WHERE status = 'COMPLETED'),
       'cancelledCount', (SELECT count(*) FROM held WHERE status = 'CANCELLED'),
       'seatsOffered', (SELECT sum(max_players) FROM held WHERE status = 'COMPLETED'),
       'seatsTaken', (SELECT count(*) FROM sat),
       'noShowCount', (SELECT count(*) FROM sat WHERE attendance = 'ABSENT'),
       'classes', (SELECT json_agg(counted ORDER BY count DESC, name COLLATE "C") FROM (
         SELECT character_class AS name, count(*) FROM played GROUP BY 1) AS counted)
     ) AS report`,
    [from, before],
  );
  const report = await admin.ask(REPORT, { from, before });
  expect(report).toEqual(expected!.report);
  expect(Object.values(report)).not.toContain(0);
  expect((await admin.send(REPORT, { from: before, before: from })).errors).toMatchObject([
    { extensions: { messageKey: 'periodReversed' } },
  ]);
});

test('a saved query is renamed and replaced, with an audit entry for each', async () => {
  await act(admin, 'saveQuery', { input: { name: 'Taken', parameters: '' } });
  const { savedQuery } = await act(
    admin,
    'saveQuery',
    { input: { name: 'Old', parameters: '' } },
    'savedQuery { id }',
  );
  const update = (input: object) =>
    refusalOf(admin, 'updateSavedQuery', { id: savedQuery.id, input });
  const parameters =
    'subject=seats&groupBy=className&filter={"scheduledAt":{"fromNowPlusDays":-7}}';

  expect(await update({ name: 'taken' })).toEqual(['nameTaken']);
  expect(await update({ parameters: 'groupBy=nothing' })).toEqual(['notOneOf']);
  expect([await update({ name: 'New' }), await update({ parameters })]).toEqual([[], []]);
  expect(await admin.ask('{ savedQueries { name parameters } }')).toContainEqual({
    name: 'New',
    parameters,
  });
  expect(await site.count(`audit_entries WHERE record_id = '${savedQuery.id}'`)).toBe(3);
});
