import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';

/** A picture that is shared in a session, such as a backdrop or one that came with a message. */
@Entity('pictures')
export class PictureEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  ownerId!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  /** If this is set, only this user and the owner may see the picture. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  toUserId!: string | null;

  /** A foe's picture is seen only with that foe, and is deleted when no foe has it. */
  @Column('boolean', { default: false })
  isOfFoe!: boolean;

  @Column('text')
  contentType!: string;

  @Column('bytea')
  content!: Buffer;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
