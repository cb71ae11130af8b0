import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { SESSION_DEFAULTS } from '../../../../../rules/game-sessions';
import {
  dayOfMonthIn,
  FREQUENCIES,
  instantInSeries,
  SERIES_LENGTH,
  stepsAfter,
} from '../../../../../rules/scheduling/series';
import { toLocalStart } from '../../../../../rules/scheduling/time-zones';
import type { SignedInContext } from '../../../platform/context';
import { invalid } from '../../../platform/refusal';
import { Throttle } from '../../../platform/throttle/throttle';
import { between, overlay, parseInput } from '../../../platform/validation';
import { confirmDisplayName } from '../../accounts/profile/update-profile';
import { eventsOf, logEvents } from '../event-log/log-events';
import { GameSessionEntity } from '../records/game-session.entity';
import { rereadSession, type SessionWithRoster } from '../records/session-with-roster';
import { hostedSessionsLimit } from '../records/storage-limits';
import type { SeriesInput } from '../series/series.type';
import { zoneNamed } from '../time-zones/zone-rules';
import type { CreateGameSessionInput } from './game-session.inputs';
import { assertLevelRange, assertYearInRange, sessionDetails, startOf } from './session-details';

const sessionsCreatedByUser = new Throttle('create-session', { attempts: 500, minutes: 60 });

const newSession = sessionDetails.extend({
  series: z
    .object({
      frequency: z.enum(FREQUENCIES),
      count: between(SERIES_LENGTH),
      carriesParty: z.boolean(),
    })
    .optional(),
});

type Occurrence = Pick<GameSessionEntity, 'scheduledAt' | 'seriesId' | 'placeInSeries'>;

/** Creates a session, or a whole series. For a series, it returns the first session. */
export async function createGameSession(
  { db, viewer }: SignedInContext,
  input: CreateGameSessionInput,
): Promise<SessionWithRoster> {
  // A local time needs a zone. Any default zone would be wrong for most users.
  if (input.localStart && !input.timeZone) throw invalid('timeZone', 'timeZoneInvalid');
  // There is nothing to clear yet, so a null means the same as leaving the field out.
  const defaults = { ...SESSION_DEFAULTS, directions: null };
  const { series, ...details } = parseInput(newSession, overlay(defaults, withoutNulls(input)));
  assertLevelRange(details);
  const occurrences = occurrencesOf(startOf(details, details.timeZone), details.timeZone, series);
  await sessionsCreatedByUser.consume(db, viewer.id, occurrences.length);

  const id = randomUUID();
  // A series shares one seed. If the general topics changed between sessions, the game master could
  // tell which topics came from players.
  const topicsSeed = randomUUID();
  return db.transaction(async (transaction) => {
    await confirmDisplayName(transaction, viewer.id);
    const rows = occurrences.map((occurrence, index) =>
      transaction.create(GameSessionEntity, {
        ...details,
        ...occurrence,
        id: index === 0 ? id : randomUUID(),
        topicsSeed,
        gameMasterId: viewer.id,
      }),
    );
    await transaction.insert(GameSessionEntity, rows);
    await hostedSessionsLimit.assertWithinLimit(transaction, viewer.id);
    await logEvents(transaction, eventsOf('CREATED', rows));
    return rereadSession(transaction, id);
  });
}

function occurrencesOf(
  first: Date,
  timeZone: string,
  series: SeriesInput | undefined,
): Occurrence[] {
  if (!series) return [{ scheduledAt: first, seriesId: null, placeInSeries: null }];

  const { frequency, count, carriesParty } = series;
  const zone = zoneNamed(timeZone);
  const localStart = toLocalStart(first, zone);
  const seriesId = randomUUID();
  return Array.from({ length: count }, (_, index) => {
    const start =
      index === 0 ? first : instantInSeries(stepsAfter(localStart, frequency, index), zone);
    return {
      scheduledAt: assertYearInRange(start, 'localStart'),
      seriesId,
      placeInSeries: { index, frequency, carriesParty, dayOfMonth: dayOfMonthIn(localStart) },
    };
  });
}

function withoutNulls<Input extends object>(input: Input): Input {
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)) as Input;
}
