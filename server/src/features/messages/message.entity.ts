import { Column, Entity, ForeignKey, Generated, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';

export interface Speaker {
  name: string;
  emblem: string;
  isFoe: boolean;
}

@Entity('messages')
@Index(['gameSessionId', 'position', 'id'])
@Index(['gameSessionId', 'createdAt', 'id'])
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

  /** If this is set, the message is a whisper, which only this user and its author may know of. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  toUserId!: string | null;

  /** A copy of whom the author spoke as, since a foe or a character can leave the table. */
  @Column('jsonb', { nullable: true })
  speaker!: Speaker | null;

  @Column('text')
  body!: string;

  @Column('uuid', { nullable: true })
  pictureId!: string | null;

  @InstantOfInsertColumn()
  createdAt!: Date;

  get typeName(): string {
    return 'Message';
  }
}
