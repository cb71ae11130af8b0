import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantColumn, InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';
import type { SessionEventKind } from '../game-sessions/news/announce';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';

export type NotificationKind = Exclude<SessionEventKind, 'FILLED'> | 'MESSAGES';

/** Holds a copy of the session's title and time, since it may be about one that is gone. */
@Entity('notifications')
@Index(['userId', 'createdAt', 'id'])
@Index('notifications_unread_messages_key', ['userId', 'gameSessionId'], {
  unique: true,
  where: "kind = 'MESSAGES' AND NOT is_read",
})
export class NotificationEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @Column('text')
  kind!: NotificationKind;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => GameSessionEntity, { onDelete: 'SET NULL' })
  gameSessionId!: string | null;

  @Column('text')
  sessionTitle!: string;

  @InstantColumn()
  scheduledAt!: Date;

  @Column('text')
  timeZone!: string;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  actorId!: string | null;

  @Column('text', { nullable: true })
  reason!: string | null;

  /** How many messages, or how many sessions of one series. */
  @Column('integer', { default: 1 })
  count!: number;

  /** The position of the first message of a batch whose mail is waiting. */
  @Column('integer', { nullable: true })
  unmailedFrom!: number | null;

  @Column('boolean', { default: false })
  isRead!: boolean;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
