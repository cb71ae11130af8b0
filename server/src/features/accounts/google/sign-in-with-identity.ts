import type { EntityManager } from 'typeorm';
import { MAX_LENGTH } from '../../../../../rules/limits';
import type { Context } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { line, notBlank } from '../../../platform/validation';
import { localPart, normalizedEmail } from '../credentials';
import { startSignIn } from '../sign-ins';
import { insertUser, lockUser } from '../user-rows';
import { UserEntity } from '../user.entity';
import { IdentityEntity } from './identity.entity';

/** What a provider has vouched for. */
export interface ProvenIdentity {
  issuer: string;
  subject: string;
  email: unknown;
  emailVerified: boolean;
  name: unknown;
}

/** What a visitor had chosen before signing up, which a new account keeps. */
export type Appearance = Partial<Pick<UserEntity, 'language' | 'darkMode'>>;

export function signInWithIdentity(
  context: Context,
  identity: ProvenIdentity,
  appearance: Appearance,
): Promise<UserEntity> {
  const { issuer, subject } = identity;
  return startSignIn(context, async (transaction) => {
    const known = await transaction.findOneBy(IdentityEntity, { issuer, subject });
    if (known) return lockUser(transaction, known.userId);

    const user = await accountFor(transaction, identity, appearance);
    await transaction.insert(IdentityEntity, { issuer, subject, userId: user.id });
    return user;
  });
}

async function accountFor(
  transaction: EntityManager,
  { emailVerified, ...identity }: ProvenIdentity,
  appearance: Appearance,
): Promise<UserEntity> {
  const email = normalizedEmail.safeParse(identity.email).data;
  if (!email) throw new Refusal({ code: 'INVALID', messageKey: 'googleFailed' });

  const existing = await transaction.findOne(UserEntity, {
    where: { email },
    lock: { mode: 'for_no_key_update' },
  });
  if (!existing) {
    const name = notBlank(line(MAX_LENGTH.displayName)).safeParse(identity.name).data;
    return insertUser(transaction, {
      ...appearance,
      email,
      emailVerified,
      displayName: name ?? localPart(email),
    });
  }
  // With either side unproven, linking would hand one person another's account.
  if (!existing.emailVerified || !emailVerified) {
    throw new Refusal({ code: 'EMAIL_IN_USE', messageKey: 'googleEmailTaken' });
  }
  return existing;
}
