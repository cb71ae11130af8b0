import type { DataSource, EntityManager, FindOptionsWhere } from 'typeorm';
import { SIGN_IN_DAYS } from '../../../../rules/limits';
import type { Context } from '../../platform/context';
import { Topic } from '../../platform/events/broadcasts';
import type { Viewer } from '../../platform/viewer';
import { describeDevice } from './describe-device';
import { hashToken, newToken } from './secrets';
import { SignInEntity } from './sign-in.entity';
import type { UserEntity } from './user.entity';

const MAX_SIGN_INS_PER_USER = 50;

export const IS_CURRENT = `sign_ins.last_seen_at > now() - interval '${SIGN_IN_DAYS.idle} days'
  AND sign_ins.created_at > now() - interval '${SIGN_IN_DAYS.absolute} days'`;

// The role is read afresh each time, so a change applies to the next request and the next event.
// The time of last use is only rewritten once it is stale, which keeps reads from being writes.
const CURRENT_VIEWERS = `
  SELECT users.id, users.role, sign_ins.id AS "signInId",
         sign_ins.last_seen_at < now() - interval '10 minutes' AS "isStale"
  FROM sign_ins JOIN users ON users.id = sign_ins.user_id
  WHERE ${IS_CURRENT}`;

/** Tells every process to close the sockets of this user's ended sign-ins. */
export const signInsEnded = new Topic<{ userId: string }>('signInsEnded');

export async function findViewer(
  db: DataSource,
  token: string | undefined,
): Promise<Viewer | null> {
  if (!token) return null;
  const [found] = await db.query<(Viewer & { isStale: boolean })[]>(
    `${CURRENT_VIEWERS} AND sign_ins.token_hash = $1`,
    [hashToken(token)],
  );
  if (!found) return null;

  const { isStale, ...viewer } = found;
  if (isStale)
    await db.manager.update(SignInEntity, viewer.signInId, { lastSeenAt: () => 'now()' });
  return viewer;
}

/** These viewers as they are now, by sign-in id. Those whose sign-in has ended are left out. */
export async function refreshViewers(
  db: DataSource,
  viewers: readonly Viewer[],
): Promise<Map<string, Viewer>> {
  const current = await db.query<Viewer[]>(`${CURRENT_VIEWERS} AND sign_ins.id = ANY($1)`, [
    [...new Set(viewers.map((viewer) => viewer.signInId))],
  ]);
  return new Map(current.map((viewer) => [viewer.signInId, viewer]));
}

/**
 * Signs the client in, with a new token, as the user that `findUser` gives; both happen in one
 * transaction. Any sign-in that the client came with ends.
 */
export async function startSignIn(
  context: Context,
  findUser: (transaction: EntityManager) => Promise<UserEntity>,
): Promise<UserEntity> {
  const token = newToken();
  const { user, signIn } = await context.db.transaction(async (transaction) => {
    const user = await findUser(transaction);
    if (context.viewer)
      await endSignIns(transaction, context.viewer.id, { id: context.viewer.signInId });
    const signIn = transaction.create(SignInEntity, {
      userId: user.id,
      tokenHash: hashToken(token),
      ...describeDevice(context.client.userAgent),
    });
    await transaction.insert(SignInEntity, signIn);
    await endSurplusSignIns(transaction, user.id);
    return { user, signIn };
  });

  context.viewer = { id: user.id, role: user.role, signInId: signIn.id };
  context.client.setSignInToken(token);
  return user;
}

/** A script that signs in at every run would otherwise grow the list of devices without end. */
async function endSurplusSignIns(transaction: EntityManager, userId: string): Promise<void> {
  const surplus = await transaction.find(SignInEntity, {
    where: { userId },
    order: { lastSeenAt: 'DESC' },
    skip: MAX_SIGN_INS_PER_USER,
  });
  for (const { id } of surplus) await endSignIns(transaction, userId, { id });
}

/** Makes the rest of this request, and the client's later ones, a visitor's. */
export function forgetSignIn(context: Context): void {
  context.viewer = null;
  context.client.setSignInToken(null);
}

/**
 * Ends a user's sign-ins, all of them unless narrowed, and closes their sockets everywhere.
 * Gives how many there were.
 */
export async function endSignIns(
  transaction: EntityManager,
  userId: string,
  only: Pick<FindOptionsWhere<SignInEntity>, 'id'> = {},
): Promise<number> {
  const { affected } = await transaction.delete(SignInEntity, { ...only, userId });
  await signInsEnded.publish(transaction, { userId });
  return affected ?? 0;
}

export async function deleteExpiredSignIns(db: DataSource): Promise<void> {
  await db.query(`DELETE FROM sign_ins WHERE NOT (${IS_CURRENT})`);
}
