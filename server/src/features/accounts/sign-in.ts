import { z } from 'zod';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { parseInput } from '../../platform/validation';
import type { SignInInput } from './account.inputs';
import { isRightPassword, lockIfUnchanged } from './check-password';
import { anyPassword, existingEmail } from './credentials';
import { startSignIn } from './sign-ins';
import { UserEntity } from './user.entity';

const credentials = z.object({ email: existingEmail, password: anyPassword });

export async function signIn(context: Context, input: SignInInput): Promise<UserEntity> {
  const { email, password } = parseInput(credentials, input);
  const account = await context.db.manager.findOne(UserEntity, {
    select: { id: true, passwordHash: true },
    where: { email },
  });
  const passwordHash = account?.passwordHash ?? null;

  const refusal = new Refusal({ code: 'INVALID_CREDENTIALS', messageKey: 'wrongCredentials' });
  const isRight = await isRightPassword(context, { account: email, passwordHash, password });
  if (!account || !isRight) throw refusal;
  return startSignIn(context, lockIfUnchanged(account.id, passwordHash, refusal));
}
