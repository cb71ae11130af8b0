import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';

/** The record that one mutation with an Idempotency-Key has acted. */
@Entity('idempotency_keys')
export class IdempotencyKeyEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @PrimaryColumn('text')
  keyHash!: string;

  /** Which of the request's mutations it was, from 0. Each commits by itself. */
  @PrimaryColumn('integer')
  position!: number;

  @Column('text')
  fingerprint!: string;

  /** Scripts and browsers are bounded apart, so that a runaway script cannot lock its owner out. */
  @Column('boolean')
  isFromToken!: boolean;

  /** What a repeat is answered from, encrypted with the key, which only the client has. */
  @Column('bytea')
  outcome!: Buffer;

  @InstantOfInsertColumn()
  @Index()
  createdAt!: Date;
}
