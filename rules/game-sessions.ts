import { FIRST_LEVEL, MAX_LEVEL } from './sheet/levels';

export const GAME_SESSION_STATUSES = [
  'PENDING',
  'SCHEDULED',
  'CONFIRMED',
  'ACTIVE',
  'COMPLETED',
  'CANCELLED',
] as const;
export type GameSessionStatus = (typeof GAME_SESSION_STATUSES)[number];

export const GAME_TYPES = ['STANDARD_CAMPAIGN', 'ONE_SHOT', 'TUTORIAL', 'SPECIAL_EVENT'] as const;
export type GameType = (typeof GAME_TYPES)[number];

export const DICE_SYSTEMS = ['D8', 'D6_POOL'] as const;
export type DiceSystem = (typeof DICE_SYSTEMS)[number];

export const ATTENDANCES = ['PRESENT', 'ABSENT'] as const;
export type Attendance = (typeof ATTENDANCES)[number];

export const PLAYER_LIMITS = { min: 2, max: 8 } as const;

export const DURATION_LIMITS = { min: 15, max: 1440 } as const;

/** This includes players who are waiting for approval. */
export const MAX_WAITING = 50;

export const TOPIC_LIMITS = { perPlayer: 10, length: 80, shownHoursBefore: 2 } as const;

export const SESSION_DEFAULTS = {
  timeZone: 'UTC',
  maxPlayers: 5,
  isPublic: true,
  location: 'Online',
  gameType: 'STANDARD_CAMPAIGN',
  diceSystem: 'D8',
  durationMinutes: 180,
  requiresApproval: false,
  minLevel: FIRST_LEVEL,
  maxLevel: MAX_LEVEL,
  contentNotes: '',
} as const;

export const FINISHED_STATUSES: readonly GameSessionStatus[] = ['COMPLETED', 'CANCELLED'];

export function isFinished(status: GameSessionStatus): boolean {
  return FINISHED_STATUSES.includes(status);
}

export function endOf(session: { scheduledAt: Date; durationMinutes: number }): Date {
  return new Date(session.scheduledAt.getTime() + session.durationMinutes * 60_000);
}

/** How long a session in play may run past its planned end before it counts as over. */
const OVERRUN_HOURS = 24;

/** Checks the time as well as the status, because many sessions are never marked as completed. */
export function isOver(
  session: { status: GameSessionStatus; scheduledAt: Date; durationMinutes: number },
  now: Date,
): boolean {
  const overrunMs = session.status === 'ACTIVE' ? OVERRUN_HOURS * 3_600_000 : 0;
  return isFinished(session.status) || endOf(session).getTime() + overrunMs <= now.getTime();
}

/**
 * A planned session can take any status, an active one can only finish, and a finished one is
 * final.
 */
export function nextStatuses(from: GameSessionStatus): GameSessionStatus[] {
  if (isFinished(from)) return [];
  if (from === 'ACTIVE') return [...FINISHED_STATUSES];
  return GAME_SESSION_STATUSES.filter((status) => status !== from);
}
