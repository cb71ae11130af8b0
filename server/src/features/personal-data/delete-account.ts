import type { SignedInContext } from '../../platform/context';
import { takeTurn } from '../../platform/database/advisory-locks';
import { assertAnAdminRemains } from '../accounts/admins';
import { confirmIdentity } from '../accounts/check-password';
import { endSignIns, forgetSignIn } from '../accounts/sign-ins';
import { accountDeleting } from '../accounts/user-rows';
import { UserEntity } from '../accounts/user.entity';
import { CharacterEntity } from '../characters/character.entity';
import {
  fateWithoutGameMaster,
  sessionIdsOf,
  withdrawUser,
} from '../game-sessions/roster/withdraw-user';
import { readSeatedSessions } from '../game-sessions/seated-session';
import type { AccountDeletionPreview } from './account-deletion.type';

export async function previewAccountDeletion({
  db,
  viewer,
}: SignedInContext): Promise<AccountDeletionPreview> {
  const sessions = await readSeatedSessions(db.manager, await sessionIdsOf(db.manager, viewer.id));
  const cancelled = sessions.filter(
    (session) =>
      session.gameMasterId === viewer.id && fateWithoutGameMaster(session) === 'cancelled',
  );
  return {
    charactersDeleted: await db.manager.countBy(CharacterEntity, { ownerId: viewer.id }),
    sessionsCancelled: cancelled.length,
  };
}

export async function deleteAccount(
  context: SignedInContext,
  currentPassword: string | null | undefined,
): Promise<string> {
  const lockConfirmed = await confirmIdentity(context, currentPassword);
  const { id } = context.viewer;

  await context.db.transaction(async (transaction) => {
    await takeTurn(transaction, 'admins');
    await lockConfirmed(transaction);
    await assertAnAdminRemains(transaction, [id], 'lastAdmin');
    // The characters are locked before the sessions, in the order that everything else uses.
    await transaction.find(CharacterEntity, {
      select: { id: true },
      where: { ownerId: id },
      lock: { mode: 'for_no_key_update' },
    });
    await withdrawUser(context, transaction);
    await endSignIns(transaction, id);
    await context.domainEvents.emit(transaction, accountDeleting, { userId: id });
    // Foreign keys take the characters, picture and links with it.
    await transaction.delete(UserEntity, id);
  });
  forgetSignIn(context);
  return id;
}
