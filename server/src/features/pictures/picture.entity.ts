import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';
import { CampaignEntity } from '../game-sessions/records/campaign.entity';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';

/** A picture that is shared in a session or a campaign, such as a backdrop or one that came with a message. */
@Entity('pictures')
@Check('pictures_owner_check', 'num_nonnulls(game_session_id, campaign_id) = 1')
export class PictureEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  ownerId!: string;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string | null;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => CampaignEntity, { onDelete: 'CASCADE' })
  campaignId!: string | null;

  /** What a campaign's picture is for, which decides who may see it. */
  @Column('text', { nullable: true })
  campaignUse!: 'COVER' | 'ENTRY' | 'MESSAGE' | null;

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
