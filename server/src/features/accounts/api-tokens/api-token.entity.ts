import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantColumn, InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../user.entity';

/** Lets a script act as its owner, until it is revoked. */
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

  @InstantOfInsertColumn()
  createdAt!: Date;

  @InstantColumn({ nullable: true })
  lastUsedAt!: Date | null;
}
