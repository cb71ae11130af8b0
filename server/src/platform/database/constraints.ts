import { QueryFailedError } from 'typeorm';

const UNIQUE_VIOLATION = '23505';

export function violatesUniqueness(error: unknown): boolean {
  if (!(error instanceof QueryFailedError)) return false;
  return (error.driverError as { code?: string }).code === UNIQUE_VIOLATION;
}

/** Whether a statement broke the named constraint. Use cases detect a lost race this way. */
export function violates(error: unknown, constraint: string): boolean {
  if (!(error instanceof QueryFailedError)) return false;
  return (error.driverError as { constraint?: string }).constraint === constraint;
}
