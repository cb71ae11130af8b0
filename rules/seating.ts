import { isMember, runs, type Admission, type SessionPeople } from './access/session-roles';
import { isFinished, MAX_WAITING, type GameSessionStatus } from './game-sessions';

export interface WaitingPlayer {
  playerId: string;
  characterLevel: number;
  isApproved: boolean;
}

export interface Seating extends SessionPeople {
  status: GameSessionStatus;
  maxPlayers: number;
  minLevel: number;
  maxLevel: number;
  isPublic: boolean;
  requiresApproval: boolean;

  /** The waitlist, starting with the first in line. */
  waiting: readonly WaitingPlayer[];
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

export function isSeated(session: Seating, userId: string): boolean {
  return session.seats.some((seat) => seat.playerId === userId);
}

export function isWaiting(session: Seating, userId: string): boolean {
  return session.waiting.some((waiter) => waiter.playerId === userId);
}

export function admissionOf(session: Seating, userId: string): Admission | undefined {
  return session.guests.find((guest) => guest.userId === userId)?.admission;
}

export function hasFreeSeat(session: Seating): boolean {
  return !isFinished(session.status) && session.seats.length < session.maxPlayers;
}

export function admitsLevel(
  session: Pick<Seating, 'minLevel' | 'maxLevel'>,
  level: number,
): boolean {
  return level >= session.minLevel && level <= session.maxLevel;
}

/** Why this user can neither take a seat nor wait for one, or null if they can. */
export function waitObstacle(session: Seating, userId: string): JoinObstacle | null {
  if (runs(session, { id: userId })) return 'ownSession';
  if (isSeated(session, userId)) return 'alreadySeated';
  if (isFinished(session.status)) return 'sessionFinished';
  if (isWaiting(session, userId)) return 'alreadyWaiting';
  if (admissionOf(session, userId) === 'BARRED') return 'barred';
  const mustWait = session.requiresApproval || !hasFreeSeat(session);
  return mustWait && session.waiting.length >= MAX_WAITING ? 'waitlistFull' : null;
}

/** Why this user cannot take a free seat, or ask for one, or null if they can. */
export function joinObstacle(session: Seating, userId: string): JoinObstacle | null {
  const obstacle = waitObstacle(session, userId);
  if (obstacle && obstacle !== 'waitlistFull') return obstacle;
  return hasFreeSeat(session) ? obstacle : 'sessionFull';
}

/** Why this user's seat or place in line cannot be given up or taken away, or null if it can. */
export function leaveObstacle(session: Seating, userId: string): LeaveObstacle | null {
  if (!isSeated(session, userId) && !isWaiting(session, userId)) return 'notSeated';
  if (isFinished(session.status)) return 'sessionFinished';
  return null;
}

/** Returns who gets a free seat. Anyone unapproved, suspended or outside the level range is skipped. */
export function nextInLine<Entry extends WaitingPlayer>(
  session: Seating & { waiting: readonly Entry[] },
  suspendedIds: readonly string[] = [],
): Entry | undefined {
  if (!hasFreeSeat(session)) return undefined;
  const waiting: readonly Entry[] = session.waiting;
  return waiting.find(
    (waiter) =>
      waiter.isApproved &&
      !suspendedIds.includes(waiter.playerId) &&
      admitsLevel(session, waiter.characterLevel),
  );
}

/** Whether a player of an earlier session in a series also gets a seat in a later one. */
export function carriesOver(from: Seating, to: Seating, userId: string, level: number): boolean {
  const admission = admissionOf(to, userId);
  const isAdmitted = admission ? admission === 'INVITED' : to.isPublic;
  const needsNoNewApproval = from.requiresApproval || !to.requiresApproval;
  const isAlreadyMember = isMember(to, { id: userId });
  return (
    isAdmitted &&
    needsNoNewApproval &&
    !isAlreadyMember &&
    hasFreeSeat(to) &&
    admitsLevel(to, level)
  );
}
