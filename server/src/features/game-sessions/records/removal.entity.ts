import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { GameSessionEntity } from './game-session.entity';

/** The last time that a user's seat, place in line or invitation was taken away. */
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
