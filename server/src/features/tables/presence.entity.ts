import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';

/** Each row is one open screen at a table. */
@Entity('presences')
export class PresenceEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  /** When the process that holds the screen's socket last said that it still does. */
  @InstantOfInsertColumn()
  seenAt!: Date;
}
