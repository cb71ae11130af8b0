import type { DataSource, EntityManager } from 'typeorm';
import { acquireLock } from '../../../platform/database/advisory-locks';
import { UserEntity } from '../../accounts/user.entity';
import { selectSessions } from '../../game-sessions/records/session-with-roster';
import type { AdminOverview, WeekOfActivity } from './overview.type';

const RECENT = 5;
const WEEKS = 12;

type Totals = Omit<AdminOverview, 'recentUsers' | 'recentGameSessions' | 'weeks'>;

function sumWhere(condition: string): string {
  return `coalesce(sum(change) FILTER (WHERE ${condition}), 0)::int`;
}

export async function readOverview(manager: EntityManager): Promise<AdminOverview> {
  const [totals] = await manager.query<[Totals]>(`
    SELECT ${sumWhere("subject = 'users'")} AS "userCount",
           ${sumWhere("subject = 'game_sessions'")} AS "gameSessionCount",
           ${sumWhere('is_active')} AS "activeGameSessionCount",
           ${sumWhere("subject = 'characters'")} AS "characterCount"
    FROM tallies`);
  const newestSessions = `SELECT * FROM game_sessions ORDER BY created_at DESC, id DESC LIMIT ${RECENT}`;
  return {
    ...totals,
    recentUsers: await manager.find(UserEntity, {
      order: { createdAt: 'DESC', id: 'DESC' },
      take: RECENT,
    }),
    recentGameSessions: await selectSessions(manager, [newestSessions, []]),
    weeks: await readWeeks(manager),
  };
}

function readWeeks(manager: EntityManager): Promise<WeekOfActivity[]> {
  // A week is given in hours, because days would follow the clock changes of the connection's zone.
  const week = "interval '168 hours'";
  return manager.query(`
    SELECT start AS "startsAt", ${sumWhere("subject = 'users'")} AS "signUps",
           ${sumWhere("subject = 'game_sessions'")} AS "gameSessions"
    FROM date_trunc('week', now(), 'UTC') AS this_week
    CROSS JOIN generate_series(this_week - ${WEEKS - 1} * ${week}, this_week, ${week}) AS start
    LEFT JOIN tallies ON tallies.week = start
    GROUP BY start ORDER BY start`);
}

/** Merges the tallies that have the same subject, week and `is_active`. The sums stay the same. */
export async function foldTallies(db: DataSource): Promise<void> {
  await db.transaction(async (transaction) => {
    await acquireLock(transaction, 'tallies');
    await transaction.query(`
      WITH folded AS (
        DELETE FROM tallies WHERE (subject, week, is_active) IN (
          SELECT subject, week, is_active FROM tallies GROUP BY 1, 2, 3 HAVING count(*) > 1
        ) RETURNING *
      )
      INSERT INTO tallies (subject, week, is_active, change)
      SELECT subject, week, is_active, sum(change) FROM folded GROUP BY 1, 2, 3`);
  });
}
