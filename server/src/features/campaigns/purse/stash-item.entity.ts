import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { CarriedItem } from '../../../../../rules/sheet/character-sheet';
import { InstantOfInsertColumn } from '../../../platform/database/columns';
import { CampaignEntity } from '../../game-sessions/records/campaign.entity';

/** An item that belongs to the party, and to none of its characters. */
@Entity('stash_items')
export class StashItemEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => CampaignEntity, { onDelete: 'CASCADE' })
  campaignId!: string;

  @Column('jsonb')
  item!: CarriedItem;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
