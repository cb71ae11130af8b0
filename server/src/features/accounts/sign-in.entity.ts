import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from './user.entity';

/** One signed-in browser or script. ("Session" always means a game session.) */
@Entity('sign_ins')
export class SignInEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @Column('text', { unique: true })
  tokenHash!: string;

  @Column('text', { nullable: true })
  browser!: string | null;

  @Column('text', { nullable: true })
  system!: string | null;

  @InstantOfInsertColumn()
  createdAt!: Date;

  @InstantOfInsertColumn()
  lastSeenAt!: Date;
}
