import { Not, type DataSource, type EntityManager } from 'typeorm';
import { siteUrl } from '../../platform/config';
import type { Services, SignedInContext } from '../../platform/context';
import { takeTurn } from '../../platform/database/advisory-locks';
import { OperatorError } from '../../platform/operator-error';
import { invalid, Refusal } from '../../platform/refusal';
import { normalizeEmail } from './credentials';
import { issueLinkToken, redeemLinkToken } from './link-tokens';
import { changeUser } from './user-rows';
import { UserEntity } from './user.entity';

function adminExists(manager: EntityManager): Promise<boolean> {
  return manager.existsBy(UserEntity, { role: 'ADMIN' });
}

/** A link that makes its visitor the first admin, or null once there is one. */
export async function issueFirstAdminLink({ db, config }: Services): Promise<string | null> {
  if (await adminExists(db.manager)) return null;
  const token = await issueLinkToken(db.manager, 'FIRST_ADMIN');
  return `${siteUrl(config)}/first-admin?token=${token}`;
}

export async function claimFirstAdmin(
  context: SignedInContext,
  token: string,
): Promise<UserEntity> {
  const { id } = context.viewer;
  return context.db.transaction(async (transaction) => {
    // Every start prints a link of its own, and only one of them may ever work.
    await takeTurn(transaction, 'admins');
    await redeemLinkToken(transaction, 'FIRST_ADMIN', token);
    if (await adminExists(transaction)) throw invalid('token', 'linkExpired');

    return changeUser(transaction, id, { role: 'ADMIN' });
  });
}

export async function promoteToAdmin(db: DataSource, email: string): Promise<void> {
  const { affected } = await db.manager.update(
    UserEntity,
    { email: normalizeEmail(email) },
    { role: 'ADMIN' },
  );
  if (!affected) throw new OperatorError(`No account has the address ${email}; sign up first.`);
}

/** The caller must hold the `admins` lock, or two admins could each count on the other. */
export async function assertNotLastAdmin(
  transaction: EntityManager,
  user: UserEntity,
): Promise<void> {
  if (user.role !== 'ADMIN') return;
  if (await transaction.existsBy(UserEntity, { role: 'ADMIN', id: Not(user.id) })) return;
  throw new Refusal({ code: 'LAST_ADMIN', messageKey: 'lastAdmin' });
}
