import { isFinished, type GameSessionStatus } from './game-sessions';

export interface Table {
  status: GameSessionStatus;
  maxPlayers: number;
  gameMasterId: string | null;
  seats: readonly { playerId: string | null }[];
}

export type JoinObstacle = 'ownSession' | 'alreadySeated' | 'sessionFinished' | 'sessionFull';
export type LeaveObstacle = 'notSeated' | 'sessionFinished';

export function isSeated(table: Table, userId: string): boolean {
  return table.seats.some((seat) => seat.playerId === userId);
}

/** Why this user cannot take a seat, or null if they can. */
export function joinObstacle(table: Table, userId: string): JoinObstacle | null {
  if (table.gameMasterId === userId) return 'ownSession';
  if (isSeated(table, userId)) return 'alreadySeated';
  if (isFinished(table.status)) return 'sessionFinished';
  if (table.seats.length >= table.maxPlayers) return 'sessionFull';
  return null;
}

/** Why this user's seat cannot be given up or taken away, or null if it can. */
export function leaveObstacle(table: Table, userId: string): LeaveObstacle | null {
  if (!isSeated(table, userId)) return 'notSeated';
  if (isFinished(table.status)) return 'sessionFinished';
  return null;
}
