import { z } from 'zod';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { parseInput } from '../../platform/validation';
import type { SignInInput } from './account.inputs';
import { isRightPassword, lockIfUnchanged } from './check-password';
import { anyPassword, existingEmail } from './credentials';
import { startSignIn } from './sign-ins';
import { atMailbox } from './user-rows';
import { UserEntity } from './user.entity';

const credentials = z.object({ email: existingEmail, password: anyPassword });

export async function signIn(context: Context, input: SignInInput): Promise<UserEntity> {
  const { email, password } = parseInput(credentials, input);
  const accounts = await context.db.manager.find(UserEntity, {
    select: { id: true, email: true, passwordHash: true },
    where: atMailbox(email),
  });
  // If two accounts share the mailbox and the password, the spelling that was typed decides.
  const typed = input.email.trim().normalize().toLowerCase();
  accounts.sort((a, b) => Number(b.email === typed) - Number(a.email === typed));

  const refusal = new Refusal({ code: 'INVALID_CREDENTIALS', messageKey: 'wrongCredentials' });
  // Without an account a password is still checked, so that the answer takes as long.
  for (const account of accounts.length > 0 ? accounts : [null]) {
    const passwordHash = account?.passwordHash ?? null;
    // Each account counts its own guesses, or signing in to one would clear the other's count.
    const guess = { account: account?.email ?? email, passwordHash, password };
    const isRight = await isRightPassword(context, guess);
    if (account && isRight)
      return startSignIn(context, lockIfUnchanged(account.id, passwordHash, refusal));
  }
  throw refusal;
}
