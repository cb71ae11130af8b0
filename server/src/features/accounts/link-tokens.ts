import { LessThan, MoreThan, type DataSource, type EntityManager } from 'typeorm';
import { invalid } from '../../platform/refusal';
import { LinkTokenEntity, type LinkPurpose } from './link-token.entity';
import { hashToken, newToken } from './secrets';

const MS_PER_HOUR = 3_600_000;
const LIFETIME_HOURS: Record<LinkPurpose, number> = { FIRST_ADMIN: 24 };

export async function issueLinkToken(
  manager: EntityManager,
  purpose: LinkPurpose,
): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(Date.now() + LIFETIME_HOURS[purpose] * MS_PER_HOUR);
  await manager.insert(LinkTokenEntity, { tokenHash: hashToken(token), purpose, expiresAt });
  return token;
}

/** Uses a token up, or refuses. Of two requests with the same token, one succeeds. */
export async function redeemLinkToken(
  transaction: EntityManager,
  purpose: LinkPurpose,
  token: string,
): Promise<LinkTokenEntity> {
  const link = await transaction.findOne(LinkTokenEntity, {
    where: { tokenHash: hashToken(token), purpose, expiresAt: MoreThan(new Date()) },
    lock: { mode: 'pessimistic_write' },
  });
  if (!link) throw invalid('token', 'linkExpired');
  await transaction.delete(LinkTokenEntity, { tokenHash: link.tokenHash });
  return link;
}

export async function deleteExpiredLinkTokens(db: DataSource): Promise<void> {
  await db.manager.delete(LinkTokenEntity, { expiresAt: LessThan(new Date()) });
}
