import { Check, Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import {
  LEVELLINGS,
  SEATINGS,
  type CampaignSeating,
  type Levelling,
} from '../../../../../rules/campaigns';
import {
  CheckOneOf,
  EditVersionColumn,
  FoldedColumn,
  InstantOfInsertColumn,
} from '../../../platform/database/columns';

/** This is among the sessions' records, because every access check of a session reads it. */
@Entity('campaigns')
@Index(['createdAt', 'id'])
@Check('campaigns_name_check', "name <> ''")
@Check('campaigns_purse_check', 'purse >= 0')
@CheckOneOf('campaigns', 'seating', SEATINGS)
@CheckOneOf('campaigns', 'levelling', LEVELLINGS)
export class CampaignEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('text')
  name!: string;

  @Column('text', { default: '' })
  description!: string;

  @Column('text')
  seating!: CampaignSeating;

  @Column('text', { default: 'EXPERIENCE' })
  levelling!: Levelling;

  /** Strangers may be among its members. It follows the sessions, through `followPrivacy`. */
  @Column('boolean', { default: false })
  isPublic!: boolean;

  @Column('boolean', { default: false })
  isEnded!: boolean;

  @Column('integer', { default: 0 })
  purse!: number;

  @FoldedColumn('name || chr(10) || description')
  searchText?: string;

  @EditVersionColumn()
  version!: number;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
