import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { STANDINGS, type Standing } from '../../../../../rules/access/campaign-roles';
import {
  CheckOneOf,
  InstantColumn,
  InstantOfInsertColumn,
} from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../../characters/character.entity';
import { CampaignEntity } from './campaign.entity';

@Entity('campaign_members')
@Index('campaign_members_host_key', ['campaignId'], { unique: true, where: "standing = 'HOST'" })
@CheckOneOf('campaign_members', 'standing', STANDINGS)
export class CampaignMemberEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => CampaignEntity, { onDelete: 'CASCADE' })
  campaignId!: string;

  @PrimaryColumn('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @Column('text')
  standing!: Standing;

  /** The character that they play. In a fixed party, having one is having a place. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => CharacterEntity, { onDelete: 'SET NULL' })
  characterId!: string | null;

  /** Whether a host has approved or chosen them, so that no session asks for approval again. */
  @Column('boolean', { default: false })
  isApproved!: boolean;

  /** An invitation link that was made before this does not admit them. */
  @InstantColumn({ nullable: true })
  removedAt!: Date | null;

  @InstantOfInsertColumn()
  joinedAt!: Date;
}
