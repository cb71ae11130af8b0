import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns';
import { UserEntity } from './user.entity';

/** A COPIED_RESET link is handed over by an admin, so unlike a mailed one it proves no address. */
export type LinkPurpose = 'FIRST_ADMIN' | 'VERIFY_EMAIL' | 'RESET_PASSWORD' | 'COPIED_RESET';

/** The secret in a one-time link. */
@Entity('link_tokens')
export class LinkTokenEntity {
  @PrimaryColumn('text')
  tokenHash!: string;

  @Column('text')
  purpose!: LinkPurpose;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string | null;

  /** Where a mailed link was sent. It is void once the account has another address. */
  @Column('text', { nullable: true })
  email!: string | null;

  @InstantColumn()
  expiresAt!: Date;
}
