import type { EntityManager } from 'typeorm';
import { UserEntity } from '../../accounts/user.entity';
import { GameSessionEntity } from '../../game-sessions/game-session.entity';
import { withSeats } from '../../game-sessions/seated-session';
import type { AdminOverview, WeekOfActivity } from './overview.type';

const NEWEST = { order: { createdAt: 'DESC', id: 'DESC' }, take: 5 } as const;
const WEEKS = 12;

type Totals = Omit<AdminOverview, 'recentUsers' | 'recentGameSessions' | 'weeks'>;

export async function readOverview(manager: EntityManager): Promise<AdminOverview> {
  const [totals] = await manager.query<[Totals]>(`
    SELECT (SELECT count(*) FROM users)::int AS "userCount",
           (SELECT count(*) FROM game_sessions)::int AS "gameSessionCount",
           (SELECT count(*) FROM game_sessions WHERE status = 'ACTIVE')::int AS "activeGameSessionCount",
           (SELECT count(*) FROM characters)::int AS "characterCount"`);
  return {
    ...totals,
    recentUsers: await manager.find(UserEntity, NEWEST),
    recentGameSessions: await withSeats(manager, await manager.find(GameSessionEntity, NEWEST)),
    weeks: await readWeeks(manager),
  };
}

function readWeeks(manager: EntityManager): Promise<WeekOfActivity[]> {
  // In hours, because days would follow the clock changes of the connection's time zone.
  const week = "interval '168 hours'";
  const createdIn = (table: string): string =>
    `(SELECT count(*) FROM ${table} WHERE created_at >= start AND created_at < start + ${week})::int`;
  return manager.query(`
    SELECT start AS "startsAt", ${createdIn('users')} AS "signUps",
           ${createdIn('game_sessions')} AS "gameSessions"
    FROM date_trunc('week', now(), 'UTC') AS this_week,
         generate_series(this_week - ${WEEKS - 1} * ${week}, this_week, ${week}) AS start
    ORDER BY start`);
}
