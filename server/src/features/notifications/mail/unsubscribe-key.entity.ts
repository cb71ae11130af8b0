import { Column, Entity, ForeignKey, PrimaryGeneratedColumn } from 'typeorm';
import { InstantColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';

/** The id is the secret in unsubscribe links. It can only be used to turn mail off. */
@Entity('unsubscribe_keys')
export class UnsubscribeKeyEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid', { nullable: true, unique: true })
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string | null;

  /** Identifies an invited address that has no account, and so has no settings. */
  @Column('text', { nullable: true, unique: true })
  addressHash!: string | null;

  @Column('boolean', { default: false })
  refusesInvitations!: boolean;

  /** When an admin's list last invited this address to sign up. */
  @InstantColumn({ nullable: true })
  invitedAt!: Date | null;
}
