import { Column, Entity, ForeignKey, Generated, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import type { EventKind } from './event-kinds';

/** Who could see and edit a session when it was deleted. Admins always can. */
export interface LastAccess {
  isPublic: boolean;
  see: string[];
  edit: string[];
}

/** Something that happened to a session. It has no key to the session, because it outlives it. */
@Entity('game_session_events')
@Index('game_session_events_unplaced_idx', ['writeOrder'], { where: 'position IS NULL' })
@Index('game_session_events_deletion_idx', ['gameSessionId'], { where: "kind = 'DELETED'" })
export class LoggedEventEntity {
  /** The id is also the cursor. It is random, so it says nothing of the events around it. */
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** Transactions can commit in another order than this, so a reader cannot go by it. */
  @Column('bigint')
  @Generated('increment')
  writeOrder!: string;

  /** The place in the log. `placeEvents` gives it after the event's transaction has committed. */
  @Column('bigint', { nullable: true, unique: true })
  position!: string | null;

  @Column('text')
  kind!: EventKind;

  @Column('uuid')
  gameSessionId!: string;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  playerId!: string | null;

  /** Only a DELETED event has this. It then decides who sees all of that session's events. */
  @Column('jsonb', { nullable: true })
  lastAccess!: LastAccess | null;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
