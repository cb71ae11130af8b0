import { z } from 'zod';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { Throttle } from '../../platform/throttle/throttle';
import { parseInput } from '../../platform/validation';
import { anyPassword, emailAddress, normalizeEmail, type Credentials } from './credentials';
import { passwordMatches } from './secrets';
import { startSignIn } from './sign-ins';
import { UserEntity } from './user.entity';

export const guessesByAccount = new Throttle('guess-account', { attempts: 10, minutes: 15 });
export const guessesByAddress = new Throttle('guess-address', { attempts: 200, minutes: 15 });

const credentials = z.object({
  email: emailAddress.transform(normalizeEmail),
  password: anyPassword,
});

export async function signIn(context: Context, input: Credentials): Promise<UserEntity> {
  const { db, client } = context;
  const { email, password } = parseInput(credentials, input);

  // Counted before the slow check, so that guesses sent at once cannot outrun the count.
  await guessesByAddress.consume(db, client.address);
  await guessesByAccount.consume(db, email);

  const account = await db.manager.findOne(UserEntity, {
    select: { id: true, passwordHash: true },
    where: { email },
  });
  const matches = await passwordMatches(account?.passwordHash, password);
  if (!account || !matches) {
    throw new Refusal({ code: 'INVALID_CREDENTIALS', messageKey: 'wrongCredentials' });
  }

  await guessesByAddress.refund(db, client.address);
  await guessesByAccount.reset(db, email);
  return startSignIn(context, (transaction) =>
    transaction.findOneByOrFail(UserEntity, { id: account.id }),
  );
}
