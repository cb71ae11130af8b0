import { toLocalStart } from '../../../../../rules/schedule';
import { dayOfMonthIn, instantInSeries, stepsAfter } from '../../../../../rules/series';
import type { GameSessionEntity } from '../game-session.entity';
import { inSeriesOrder } from '../seated-session';
import { withinYears } from '../session-details';

type Position = Pick<GameSessionEntity, 'scheduledAt' | 'placeInSeries'>;

/**
 * Where a session goes when an earlier one of its series is moved "with all that follow". A new
 * time of day leaves each on its own date; a new date starts the pattern again from there.
 */
export function movedWith(
  later: GameSessionEntity,
  session: GameSessionEntity,
  { scheduledAt = session.scheduledAt, timeZone = session.timeZone }: Partial<GameSessionEntity>,
): Position {
  const place = later.placeInSeries;
  const isUnmoved =
    scheduledAt.getTime() === session.scheduledAt.getTime() && timeZone === session.timeZone;
  if (!place || isUnmoved) return { scheduledAt: later.scheduledAt, placeInSeries: place };

  const anchor = toLocalStart(scheduledAt, timeZone);
  const dateOf = (game: GameSessionEntity): string =>
    toLocalStart(game.scheduledAt, game.timeZone).slice(0, 10);
  const keepsDates = anchor.startsWith(dateOf(session));
  const localStart = keepsDates
    ? dateOf(later) + anchor.slice(10)
    : stepsAfter(anchor, place.frequency, inSeriesOrder(later, session));
  return {
    scheduledAt: withinYears(instantInSeries(localStart, timeZone), 'localStart'),
    placeInSeries: keepsDates ? place : { ...place, dayOfMonth: dayOfMonthIn(anchor) },
  };
}
