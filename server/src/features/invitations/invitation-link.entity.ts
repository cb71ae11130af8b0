import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';

@Entity('invitation_links')
export class InvitationLinkEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  /** Not hashed: the game master must be able to copy it again. */
  @Column('text', { unique: true })
  token!: string;

  /** Where a link for one person was mailed. It admits whoever has it, and never by this address. */
  @Column('text', { nullable: true })
  email!: string | null;

  /** It does not admit anyone who was removed after this. */
  @InstantOfInsertColumn()
  createdAt!: Date;
}
