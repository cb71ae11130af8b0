import type { EntityManager } from 'typeorm';
import type { Subject } from '../../../../../rules/bulk-queries';
import { invalid } from '../../../platform/refusal';
import { parseFilter } from '../queries/conditions';
import { countMatches, run, selectMatches } from '../queries/select-matches';
import { parseGrouping, summarize } from '../queries/summarize';
import type { PeriodReport } from './report.type';

/** Each figure comes from a bulk query, so that it agrees with the rows that it links to. */
export async function readReport(
  manager: EntityManager,
  period: { from: Date; before: Date },
): Promise<PeriodReport> {
  if (period.before <= period.from) throw invalid('before', 'periodReversed');
  const count = (subject: Subject, filter: object): Promise<number> =>
    countMatches(manager, parseFilter(subject, filter));

  const completed = parseFilter('gameSessions', { scheduledAt: period, status: ['COMPLETED'] });
  const [seats] = await run<{ sessions: number; offered: number | null; taken: number | null }>(
    manager,
    selectMatches(
      completed,
      'count(*)::int AS sessions, sum(max_players)::int AS offered, sum(seats_taken)::int AS taken',
    ),
  );
  const played = parseFilter('seats', { scheduledAt: period, hasPlayed: true });
  const [players] = await run<{ count: number }>(
    manager,
    selectMatches(played, 'count(DISTINCT record.player_id)::int AS count'),
  );
  const byClass = parseGrouping('seats', { groupBy: ['className'] }, false);
  const classes = await summarize(manager, played, byClass);

  return {
    memberCount: await count('users', { createdAt: { before: period.before } }),
    newMemberCount: await count('users', { createdAt: period }),
    playerCount: players?.count ?? 0,
    gameSessionCount: await count('gameSessions', { scheduledAt: period }),
    completedCount: seats?.sessions ?? 0,
    cancelledCount: await count('gameSessions', { scheduledAt: period, status: ['CANCELLED'] }),
    seatsOffered: seats?.offered ?? 0,
    seatsTaken: seats?.taken ?? 0,
    noShowCount: await count('seats', { scheduledAt: period, isNoShow: true }),
    classes: classes.map((group) => ({ name: group.keys[0] ?? '', count: group.count })),
  };
}
