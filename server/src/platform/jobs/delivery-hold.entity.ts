import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../database/columns';

/**
 * Pauses Discord posts and all but account mail. A restore or a copied data folder adds this table's
 * only row, because the site may be a test copy that must not contact the real site's users.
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
