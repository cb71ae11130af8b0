import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { GameSessionEntity } from '../../game-sessions/records/game-session.entity';

@Entity('presences')
export class PresenceEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  @PrimaryColumn('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @InstantOfInsertColumn()
  seenAt!: Date;
}
