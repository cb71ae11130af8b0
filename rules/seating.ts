import { isFinished, MAX_WAITING, type GameSessionStatus } from './game-sessions';

export const ADMISSIONS = ['INVITED', 'BARRED'] as const;
export type Admission = (typeof ADMISSIONS)[number];

export interface Waiter {
  playerId: string;
  characterLevel: number;
  isApproved: boolean;
}

export interface Table {
  status: GameSessionStatus;
  maxPlayers: number;
  minLevel: number;
  maxLevel: number;
  isPublic: boolean;
  requiresApproval: boolean;
  gameMasterId: string | null;
  seats: readonly { playerId: string | null }[];
  /** First in line first. */
  waiting: readonly Waiter[];
  guests: readonly { userId: string; admission: Admission }[];
}

export type JoinObstacle =
  | 'ownSession'
  | 'alreadySeated'
  | 'alreadyWaiting'
  | 'sessionFinished'
  | 'barred'
  | 'sessionFull'
  | 'waitlistFull';
export type LeaveObstacle = 'notSeated' | 'sessionFinished';

export function isSeated(table: Table, userId: string): boolean {
  return table.seats.some((seat) => seat.playerId === userId);
}

export function isWaiting(table: Table, userId: string): boolean {
  return table.waiting.some((waiter) => waiter.playerId === userId);
}

export function admissionOf(table: Table, userId: string): Admission | undefined {
  return table.guests.find((guest) => guest.userId === userId)?.admission;
}

export function hasFreeSeat(table: Table): boolean {
  return !isFinished(table.status) && table.seats.length < table.maxPlayers;
}

export function admitsLevel(table: Pick<Table, 'minLevel' | 'maxLevel'>, level: number): boolean {
  return level >= table.minLevel && level <= table.maxLevel;
}

/** Why this user can neither take a seat nor wait for one, or null if they can. */
export function waitObstacle(table: Table, userId: string): JoinObstacle | null {
  if (table.gameMasterId === userId) return 'ownSession';
  if (isSeated(table, userId)) return 'alreadySeated';
  if (isFinished(table.status)) return 'sessionFinished';
  if (isWaiting(table, userId)) return 'alreadyWaiting';
  if (admissionOf(table, userId) === 'BARRED') return 'barred';
  const mustWait = table.requiresApproval || !hasFreeSeat(table);
  return mustWait && table.waiting.length >= MAX_WAITING ? 'waitlistFull' : null;
}

/** Why this user cannot take a free seat, or ask for one, or null if they can. */
export function joinObstacle(table: Table, userId: string): JoinObstacle | null {
  const obstacle = waitObstacle(table, userId);
  if (obstacle && obstacle !== 'waitlistFull') return obstacle;
  return hasFreeSeat(table) ? obstacle : 'sessionFull';
}

/** Why this user's seat or place in line cannot be given up or taken away, or null if it can. */
export function leaveObstacle(table: Table, userId: string): LeaveObstacle | null {
  if (!isSeated(table, userId) && !isWaiting(table, userId)) return 'notSeated';
  if (isFinished(table.status)) return 'sessionFinished';
  return null;
}

/** Who gets a free seat. Someone outside the level range keeps their place, and is passed over. */
export function nextInLine<Entry extends Waiter>(
  table: Table & { waiting: readonly Entry[] },
): Entry | undefined {
  if (!hasFreeSeat(table)) return undefined;
  const waiting: readonly Entry[] = table.waiting;
  return waiting.find((waiter) => waiter.isApproved && admitsLevel(table, waiter.characterLevel));
}

/** Whether a player of an earlier session in a series also gets a seat in a later one. */
export function carriesOver(from: Table, to: Table, userId: string, level: number): boolean {
  const admission = admissionOf(to, userId);
  const isAdmitted = admission ? admission === 'INVITED' : to.isPublic;
  const isVetted = from.requiresApproval || !to.requiresApproval;
  const isThere = to.gameMasterId === userId || isSeated(to, userId);
  return isAdmitted && isVetted && !isThere && hasFreeSeat(to) && admitsLevel(to, level);
}
