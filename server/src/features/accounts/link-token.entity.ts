import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns';

export type LinkPurpose = 'FIRST_ADMIN';

/** The secret in a one-time link. */
@Entity('link_tokens')
export class LinkTokenEntity {
  @PrimaryColumn('text')
  tokenHash!: string;

  @Column('text')
  purpose!: LinkPurpose;

  @InstantColumn()
  expiresAt!: Date;
}
