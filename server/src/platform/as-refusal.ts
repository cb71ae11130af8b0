import type { Context } from './context';
import { isDatabaseOutage } from './database/outage';
import { Refusal } from './refusal';

/**
 * Gives the refusal that a use case's error stands for, or throws the error again. An account can
 * be deleted while one of its requests is under way. That request may then fail in many ways (a
 * foreign key, a missing row, a deadlock), and none of them is a fault.
 */
export async function asRefusal({ db, viewer }: Context, error: unknown): Promise<Refusal> {
  if (error instanceof Refusal) return error;
  if (!viewer || isDatabaseOutage(error)) throw error;
  // The lock waits for a deletion that has not yet committed.
  const users = await db.query<unknown[]>('SELECT id FROM users WHERE id = $1 FOR SHARE', [
    viewer.id,
  ]);
  if (users.length > 0) throw error;
  return new Refusal({ code: 'NOT_FOUND', messageKey: 'accountGone' });
}
