import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { GameSessionEntity } from './game-session.entity';

/** Records when a user was last removed from a session's seats, waitlist or invitations. */
@Entity('removals')
export class RemovalEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  @PrimaryColumn('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @InstantColumn()
  removedAt!: Date;
}
