import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';

@Entity('notifications')
@Index(['userId', 'createdAt', 'id'])
@Index('notifications_gathering_key', ['userId', 'kind', 'subjectId'], {
  unique: true,
  where: 'is_gathering AND NOT is_read',
})
export class NotificationEntity<Params extends object = object> {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  /** The name of a `NotificationKind`. */
  @Column('text')
  kind!: string;

  /** The id of what it is about, in whichever table its kind says. Null once that is deleted. */
  @Column('uuid', { nullable: true })
  @Index()
  subjectId!: string | null;

  /** A copy of what its text needs, because the subject can change or be deleted. */
  @Column('jsonb')
  params!: Params;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  actorId!: string | null;

  /** What the actor typed. It is kept apart from `params`, so that it is erased with their account. */
  @Column('text', { nullable: true })
  reason!: string | null;

  /** How many events it stands for. */
  @Column('integer', { default: 1 })
  count!: number;

  /** Whether later events of this kind and subject are added to it until it is read. */
  @Column('boolean', { default: false })
  isGathering!: boolean;

  @Column('boolean', { default: false })
  isRead!: boolean;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
