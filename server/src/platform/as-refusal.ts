import type { Context } from './context';
import { isDatabaseOutage } from './database/outage';
import { Refusal } from './refusal';

/**
 * Returns the refusal that a use case's error stands for, or rethrows the error. If an account is
 * deleted during one of its requests, that request can fail in many ways (a foreign key, a missing
 * row, a deadlock). None of them is a bug, so they all become "account gone".
 */
export async function asRefusal({ db, viewer }: Context, error: unknown): Promise<Refusal> {
  if (error instanceof Refusal) return error;
  if (!viewer || isDatabaseOutage(error)) throw error;
  // FOR SHARE waits for a deletion that has not yet committed.
  const users = await db.query<unknown[]>('SELECT id FROM users WHERE id = $1 FOR SHARE', [
    viewer.id,
  ]);
  if (users.length > 0) throw error;
  return new Refusal({ code: 'NOT_FOUND', messageKey: 'accountGone' });
}
