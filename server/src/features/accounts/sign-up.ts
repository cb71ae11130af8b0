import { z } from 'zod';
import { MAX_LENGTH } from '../../../../rules/limits';
import type { Context } from '../../platform/context';
import { violates } from '../../platform/database/constraints';
import { Refusal } from '../../platform/refusal';
import { Throttle } from '../../platform/throttle/throttle';
import { parseInput } from '../../platform/validation';
import { emailAddress, newPassword, normalizeEmail, type Credentials } from './credentials';
import { hashPassword } from './secrets';
import { startSignIn } from './sign-ins';
import { UNIQUE_EMAIL, UserEntity } from './user.entity';

/** Room for a club of a hundred behind one address, mistakes included. */
export const signUpsByAddress = new Throttle('sign-up', { attempts: 200, minutes: 60 });

export async function signUp(context: Context, input: Credentials): Promise<UserEntity> {
  const schema = z.object({ email: emailAddress, password: newPassword(context.config) });
  const { email, password } = parseInput(schema, input);
  await signUpsByAddress.consume(context.db, context.client.address);
  const passwordHash = await hashPassword(password);

  try {
    return await startSignIn(context, (transaction) =>
      transaction.save(
        transaction.create(UserEntity, {
          email: normalizeEmail(email),
          displayName: defaultDisplayName(email),
          passwordHash,
        }),
      ),
    );
  } catch (error) {
    if (!violates(error, UNIQUE_EMAIL)) throw error;
    throw new Refusal({ code: 'EMAIL_IN_USE', field: 'email', messageKey: 'emailInUse' });
  }
}

function defaultDisplayName(email: string): string {
  const beforeAt = email.slice(0, email.indexOf('@'));
  return Array.from(beforeAt).slice(0, MAX_LENGTH.displayName).join('');
}
