import { z } from 'zod';
import {
  DICE_SYSTEMS,
  DURATION_LIMITS,
  GAME_TYPES,
  PLAYER_LIMITS,
  SESSION_DEFAULTS,
} from '../../../../../rules/game-sessions';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { isAmbiguousDate } from '../../../../../rules/scheduling/dates';
import { resolveLocalStart, YEAR_LIMITS } from '../../../../../rules/scheduling/schedule';
import { FIRST_LEVEL, MAX_LEVEL } from '../../../../../rules/sheet/levels';
import { invalid } from '../../../platform/refusal';
import {
  between,
  line,
  notBlank,
  orNull,
  paragraphs,
  withMessage,
} from '../../../platform/validation';
import type { SessionField } from '../records/session-fields';
import { findZone, zoneNamed } from '../time-zones/zone-rules';

/** The fields that a game master fills in when creating or editing a session. */
export const sessionDetails = z.object({
  title: notBlank(line(MAX_LENGTH.sessionTitle)),
  description: notBlank(paragraphs(MAX_LENGTH.sessionDescription)),
  scheduledAt: z.date().nullish(),
  localStart: z.string().nullish(),
  timeZone: z
    .string()
    .trim()
    .refine((name) => findZone(name) !== null, withMessage('timeZoneInvalid'))
    .transform((name) => zoneNamed(name).name),
  maxPlayers: between(PLAYER_LIMITS),
  isPublic: z.boolean(),
  location: line(MAX_LENGTH.sessionLocation)
    .nullable()
    .transform((location) => location || SESSION_DEFAULTS.location),
  directions: orNull(paragraphs(MAX_LENGTH.sessionDirections)),
  gameType: z.enum(GAME_TYPES),
  diceSystem: z.enum(DICE_SYSTEMS),
  durationMinutes: between(DURATION_LIMITS),
  requiresApproval: z.boolean(),
  minLevel: between({ min: FIRST_LEVEL, max: MAX_LEVEL }),
  maxLevel: between({ min: FIRST_LEVEL, max: MAX_LEVEL }),
  contentNotes: paragraphs(MAX_LENGTH.contentNotes)
    .nullable()
    .transform((notes) => notes ?? ''),
} satisfies Record<SessionField | 'localStart', z.ZodType>);

export function assertLevelRange({
  minLevel,
  maxLevel,
}: {
  minLevel: number;
  maxLevel: number;
}): void {
  if (minLevel > maxLevel) throw invalid('maxLevel', 'levelRangeReversed');
}

interface Start {
  scheduledAt?: Date | null;
  localStart?: string | null;
}

/** Returns the start as an instant. Exactly one of `scheduledAt` and `localStart` must be given. */
export function startOf({ scheduledAt, localStart }: Start, timeZone: string): Date {
  const hasLocalStart = typeof localStart === 'string';
  if (scheduledAt && !hasLocalStart) return assertYearInRange(scheduledAt, 'scheduledAt');
  if (scheduledAt || !hasLocalStart) throw invalid('scheduledAt', 'oneStartRequired');

  if (isAmbiguousDate(localStart)) throw invalid('localStart', 'dateAmbiguous');
  const year = Number(/^\d{4}(?=-)/.exec(localStart)?.[0]);
  if (year < YEAR_LIMITS.min - 1 || year > YEAR_LIMITS.max)
    throw invalid('localStart', 'startOutOfRange', YEAR_LIMITS);
  const start = resolveLocalStart(localStart, zoneNamed(timeZone));
  if (start.kind === 'invalid') throw invalid('localStart', 'startInvalid');
  if (start.kind === 'skipped') throw invalid('localStart', 'startSkipped', { timeZone });
  return assertYearInRange(start.instant, 'localStart');
}

export function assertYearInRange(instant: Date, field: string): Date {
  const year = instant.getUTCFullYear();
  if (year < YEAR_LIMITS.min || year > YEAR_LIMITS.max)
    throw invalid(field, 'startOutOfRange', YEAR_LIMITS);
  return instant;
}
