import { Column, Entity, ForeignKey, Generated, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';

@Entity('messages')
@Index(['gameSessionId', 'position', 'id'])
@Index(['authorId', 'position'])
export class MessageEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** This is assigned under the session's play lock, so messages become visible in this order. */
  @Column('integer')
  @Generated('increment')
  position!: number;

  @Column('uuid')
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  @Column('uuid')
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  authorId!: string;

  @Column('text')
  body!: string;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
