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

  /** The id of the record that this is about, such as a session. Null once that is deleted. */
  @Column('uuid', { nullable: true })
  @Index()
  subjectId!: string | null;

  /** A copy of the values that the text needs, because the subject can change or be deleted. */
  @Column('jsonb')
  params!: Params;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  actorId!: string | null;

  /** Text that the actor typed. It is not in `params`, so it can be erased with their account. */
  @Column('text', { nullable: true })
  reason!: string | null;

  /** How many events this notification stands for. */
  @Column('integer', { default: 1 })
  count!: number;

  /** Whether later events of the same kind and subject are merged into this while it is unread. */
  @Column('boolean', { default: false })
  isGathering!: boolean;

  @Column('boolean', { default: false })
  isRead!: boolean;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
