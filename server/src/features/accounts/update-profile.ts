import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { MAX_LENGTH } from '../../../../rules/limits';
import type { SignedInContext } from '../../platform/context';
import { line, notBlank, parseInput } from '../../platform/validation';
import type { UpdateProfileInput } from './account.inputs';
import { UserEntity } from './user.entity';

const profileChanges = z.object({
  displayName: notBlank(line(MAX_LENGTH.displayName), 'displayNameRequired').optional(),
});

export async function updateProfile(
  context: SignedInContext,
  input: UpdateProfileInput,
): Promise<UserEntity> {
  const { displayName } = parseInput(profileChanges, input);
  const { id } = context.viewer;
  return context.db.transaction(async (transaction) => {
    if (displayName) {
      await transaction.update(UserEntity, id, { displayName, displayNameConfirmed: true });
    }
    return transaction.findOneByOrFail(UserEntity, { id });
  });
}

/** The default name comes from the e-mail address; going to a table under it accepts it. */
export async function confirmDisplayName(transaction: EntityManager, id: string): Promise<void> {
  await transaction.update(
    UserEntity,
    { id, displayNameConfirmed: false },
    { displayNameConfirmed: true },
  );
}
