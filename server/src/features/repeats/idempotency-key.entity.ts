import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';

/** Records that a mutation with an Idempotency-Key has run. */
@Entity('idempotency_keys')
export class IdempotencyKeyEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @PrimaryColumn('text')
  keyHash!: string;

  /** The mutation's index in its request, from 0. Each mutation commits separately. */
  @PrimaryColumn('integer')
  position!: number;

  @Column('text')
  fingerprint!: string;

  /** Tokens and browsers have separate limits, so a runaway script cannot lock its owner out. */
  @Column('boolean')
  isFromToken!: boolean;

  /** The stored result and response. It is encrypted with the key, which only the client has. */
  @Column('bytea')
  outcome!: Buffer;

  @InstantOfInsertColumn()
  @Index()
  createdAt!: Date;
}
