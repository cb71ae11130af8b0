import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { CampaignEntity } from '../../game-sessions/records/campaign.entity';

/** One line of the log of a party's purse and stash. */
@Entity('transfers')
@Index(['campaignId', 'createdAt', 'id'])
export class TransferEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @ForeignKey(() => CampaignEntity, { onDelete: 'CASCADE' })
  campaignId!: string;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  actorId!: string | null;

  /** This is null if the money or item came from, or went to, the world outside the party. */
  @Column('text', { nullable: true })
  characterName!: string | null;

  /** What the party gained, in money or else in items. A loss is negative. */
  @Column('integer')
  amount!: number;

  @Column('text', { nullable: true })
  itemName!: string | null;

  @Column('text')
  note!: string;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
