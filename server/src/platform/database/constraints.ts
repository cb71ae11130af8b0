import { QueryFailedError } from 'typeorm';

/** Whether a failed statement broke the named constraint: how a use case learns it lost a race. */
export function violates(error: unknown, constraint: string): boolean {
  if (!(error instanceof QueryFailedError)) return false;
  return (error.driverError as { constraint?: string }).constraint === constraint;
}
