import { QueryFailedError, type EntityManager } from 'typeorm';
import { GAME_SESSION_STATUSES, isFinished } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { acquireLock } from '../../../platform/database/advisory-locks';
import { assertAnAdminRemains } from '../../accounts/admins';
import { confirmIdentity, type LockChecked } from '../../accounts/check-password';
import { endSignIns, forgetSignIn } from '../../accounts/sign-ins';
import { accountDeleting } from '../../accounts/user-rows';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../../characters/character.entity';
import { GameSessionEntity } from '../../game-sessions/records/game-session.entity';
import type { AccountDeletionPreview } from '../account-deletion.type';
import { eraseAuditedSessions } from './erase-audited-sessions';
import { eraseJobs } from './erase-jobs';
import { eraseHostedSessions, eraseInvitationsTo, eraseWordsAtTables } from './erase-own-words';
import { withdrawFromSessions } from './withdraw-from-sessions';

const DEADLOCK_DETECTED = '40P01';
const MAX_ATTEMPTS = 4;

export async function previewAccountDeletion({
  db,
  viewer,
}: SignedInContext): Promise<AccountDeletionPreview> {
  // Counted in SQL, because the sessions could take far more memory than the answer is worth.
  const [{ cancelled }] = await db.query<[{ cancelled: number }]>(
    `SELECT count(*)::integer AS cancelled FROM game_sessions
     WHERE game_master_id = $1 AND status <> ALL($2::text[]) AND EXISTS (
       SELECT FROM seats WHERE game_session_id = game_sessions.id AND player_id IS NOT NULL
     )`,
    [viewer.id, GAME_SESSION_STATUSES.filter(isFinished)],
  );
  return {
    charactersDeleted: await db.manager.countBy(CharacterEntity, { ownerId: viewer.id }),
    sessionsCancelled: cancelled,
  };
}

export async function deleteAccount(
  context: SignedInContext,
  currentPassword: string | null | undefined,
): Promise<string> {
  const lockConfirmed = await confirmIdentity(context, currentPassword);
  const { id } = context.viewer;
  await retryingDeadlocks(() =>
    context.db.transaction((transaction) => eraseAccount(context, transaction, lockConfirmed)),
  );
  forgetSignIn(context);
  return id;
}

/** Foreign keys carry a deletion to rows of every table, in no order that other work could follow. */
async function retryingDeadlocks(work: () => Promise<void>, attempt = 1): Promise<void> {
  try {
    await work();
  } catch (error) {
    const code = error instanceof QueryFailedError && (error.driverError as { code?: string }).code;
    if (code !== DEADLOCK_DETECTED || attempt === MAX_ATTEMPTS) throw error;
    await retryingDeadlocks(work, attempt + 1);
  }
}

async function eraseAccount(
  context: SignedInContext,
  transaction: EntityManager,
  lockConfirmed: LockChecked,
): Promise<void> {
  await acquireLock(transaction, 'admins');
  const user = await lockConfirmed(transaction);
  const userId = user.id;
  await assertAnAdminRemains(transaction, [userId], 'lastAdmin');
  // The characters are locked before the sessions, in the order that everything else uses.
  await transaction.find(CharacterEntity, {
    select: { id: true },
    where: { ownerId: userId },
    lock: { mode: 'for_no_key_update' },
  });
  const hosted = await transaction.find(GameSessionEntity, {
    select: { id: true },
    where: { gameMasterId: userId },
  });

  await withdrawFromSessions(context, transaction);
  await eraseHostedSessions(transaction, userId);
  await eraseWordsAtTables(transaction, userId);
  await eraseInvitationsTo(transaction, user);
  await eraseAuditedSessions(
    transaction,
    userId,
    hosted.map(({ id }) => id),
  );
  await eraseJobs(context.config, transaction, user);
  await endSignIns(transaction, userId);
  await context.domainEvents.emit(transaction, accountDeleting, { userId });
  // Foreign keys take the characters, picture, messages and links with it.
  await transaction.delete(UserEntity, userId);
}
