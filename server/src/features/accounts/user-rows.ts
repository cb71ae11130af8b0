import type { EntityManager } from 'typeorm';
import { MAX_LENGTH } from '../../../../rules/limits';
import { violates } from '../../platform/database/constraints';
import { Refusal } from '../../platform/refusal';
import { UNIQUE_EMAIL, UserEntity } from './user.entity';

/**
 * Locks an account against other changes and against its deletion. Take this lock before those of
 * characters and sessions, so that two transactions cannot deadlock.
 */
export async function lockUser(transaction: EntityManager, id: string): Promise<UserEntity> {
  const user = await transaction.findOne(UserEntity, {
    where: { id },
    lock: { mode: 'for_no_key_update' },
  });
  if (!user) throw new Refusal({ code: 'NOT_FOUND', messageKey: 'accountGone' });
  return user;
}

/** Writes the changes that are not undefined, and returns the updated user. */
export async function changeUser(
  transaction: EntityManager,
  id: string,
  changes: Partial<UserEntity>,
): Promise<UserEntity> {
  await transaction
    .update(UserEntity, id, { ...changes, updatedAt: new Date() })
    .catch(refuseTakenEmail);
  return lockUser(transaction, id);
}

export async function insertUser(
  transaction: EntityManager,
  columns: Partial<UserEntity> & Pick<UserEntity, 'email' | 'displayName'>,
): Promise<UserEntity> {
  const displayName = Array.from(columns.displayName).slice(0, MAX_LENGTH.displayName).join('');
  const user = transaction.create(UserEntity, { ...columns, displayName });
  return transaction.save(user).catch(refuseTakenEmail);
}

function refuseTakenEmail(error: unknown): never {
  if (!violates(error, UNIQUE_EMAIL)) throw error;
  throw new Refusal({ code: 'EMAIL_IN_USE', field: 'email', messageKey: 'emailInUse' });
}

export async function passwordHashOf(manager: EntityManager, id: string): Promise<string | null> {
  const user = await manager.findOne(UserEntity, {
    select: { id: true, passwordHash: true },
    where: { id },
  });
  return user?.passwordHash ?? null;
}
