import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { TokenScope } from '../../../../../rules/access/token-scopes';
import { InstantColumn, InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../user.entity';

/** Lets a script act for its owner, within its scopes, until it expires or is revoked. */
@Entity('api_tokens')
export class ApiTokenEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @Column('text')
  name!: string;

  @Column('text', { unique: true })
  tokenHash!: string;

  @Column('text', { array: true })
  scopes!: TokenScope[];

  @InstantColumn({ nullable: true })
  expiresAt!: Date | null;

  @InstantOfInsertColumn()
  createdAt!: Date;

  @InstantColumn({ nullable: true })
  lastUsedAt!: Date | null;
}
