import { dayOfMonthIn, instantInSeries, stepsAfter } from '../../../../../rules/scheduling/series';
import type { GameSessionEntity } from '../records/game-session.entity';
import { inSeriesOrder } from '../records/session-with-roster';
import { localStartOf, zoneNamed } from '../time-zones/zone-rules';
import { assertYearInRange } from './session-details';

type Position = Pick<GameSessionEntity, 'scheduledAt' | 'timeZone' | 'placeInSeries'>;

/**
 * Returns the new start of `later` when `session` is rescheduled with `andFollowing`. If `session`
 * keeps its date, `later` keeps its own date and takes the new time of day. If the date changes,
 * the series' pattern restarts from the new date.
 */
export function rescheduleLaterSession(
  later: GameSessionEntity,
  session: GameSessionEntity,
  edit: Partial<GameSessionEntity>,
): Partial<Position> {
  const { scheduledAt = session.scheduledAt, timeZone = session.timeZone } = edit;
  const place = later.placeInSeries;
  const leavesStartAlone = !edit.scheduledAt && timeZone === session.timeZone;
  if (!place || leavesStartAlone) return {};

  const newLocalStart = localStartOf({ scheduledAt, timeZone });
  const dateOf = (each: GameSessionEntity): string => localStartOf(each).slice(0, 10);
  const keepsDates = newLocalStart.startsWith(dateOf(session));
  const localStart = keepsDates
    ? dateOf(later) + newLocalStart.slice(10)
    : stepsAfter(newLocalStart, place.frequency, inSeriesOrder(later, session));
  const isUnmoved = later.timeZone === timeZone && localStartOf(later) === localStart;
  return {
    scheduledAt: isUnmoved
      ? later.scheduledAt
      : assertYearInRange(instantInSeries(localStart, zoneNamed(timeZone)), 'localStart'),
    timeZone,
    placeInSeries: keepsDates ? place : { ...place, dayOfMonth: dayOfMonthIn(newLocalStart) },
  };
}
