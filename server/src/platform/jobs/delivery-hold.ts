import type { EntityManager } from 'typeorm';
import type { Config } from '../config';
import { DeliveryHoldEntity } from './delivery-hold.entity';

export type DeliveryHold = Omit<DeliveryHoldEntity, 'id'>;

/** Records a hold. If the restored backup already contained one, that one is kept instead. */
export async function holdDeliveries(
  transaction: EntityManager,
  hold: DeliveryHold,
): Promise<void> {
  await transaction
    .createQueryBuilder()
    .insert()
    .into(DeliveryHoldEntity)
    .values(hold)
    .orIgnore()
    .execute();
}

/** Returns the hold on Discord posts and ordinary mail, if one applies at this site's address. */
export async function readDeliveryHold(
  manager: EntityManager,
  { publicUrl }: Config,
): Promise<DeliveryHold | null> {
  const hold = await manager.findOneBy(DeliveryHoldEntity, { id: true });
  return hold?.backupPublicUrl === publicUrl ? null : hold;
}

/**
 * Deletes the hold once the site runs at its backup's address, so a later move cannot revive it.
 */
export async function endHoldAtSameAddress(
  manager: EntityManager,
  { publicUrl }: Config,
): Promise<void> {
  if (publicUrl) await manager.delete(DeliveryHoldEntity, { backupPublicUrl: publicUrl });
}

/** Returns the message that `restore` and every start print for the operator. */
export function describeDeliveryHold({ backupPublicUrl }: DeliveryHold): string {
  const origin = backupPublicUrl
    ? `a backup or the data folder of ${backupPublicUrl}, which is not its PUBLIC_URL`
    : 'a backup that records no PUBLIC_URL';
  return (
    `This site was made from ${origin}, so it may be a copy. Discord posts and all but ` +
    'account mail are held until an admin releases them at /admin/backup.'
  );
}
