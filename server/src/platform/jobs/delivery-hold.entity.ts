import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../database/columns';

/**
 * A restore adds this table's only row, because the restored site may be a trial copy that must
 * not write to the real site's people and channels.
 */
@Entity('delivery_hold')
@Check('delivery_hold_id_check', 'id')
export class DeliveryHoldEntity {
  @PrimaryColumn('boolean', { default: true })
  id!: boolean;

  /** The PUBLIC_URL that the backup recorded. A site at that address is not held. */
  @Column('text', { nullable: true })
  backupPublicUrl!: string | null;

  @InstantColumn()
  backupCreatedAt!: Date;
}
