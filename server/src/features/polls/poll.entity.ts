import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantColumn, InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';
import { CampaignEntity } from '../game-sessions/records/campaign.entity';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';
import type { SessionField } from '../game-sessions/records/session-fields';

/** What the booked session will be like. Whatever is missing is settled when it is booked. */
export type PollDetails = Partial<
  Pick<GameSessionEntity, Exclude<SessionField, 'title' | 'scheduledAt' | 'timeZone'>>
>;

@Entity('polls')
@Check('polls_subject_check', 'num_nonnulls(campaign_id, game_session_id) <= 1')
export class PollEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  creatorId!: string;

  /** The campaign that it finds a new date for. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => CampaignEntity, { onDelete: 'CASCADE' })
  campaignId!: string | null;

  /** The session that it moves. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string | null;

  @Column('text')
  title!: string;

  @Column('text')
  timeZone!: string;

  /** This can hold an address, so it is never shown. */
  @Column('jsonb')
  details!: PollDetails;

  /** How many people are sent the link, which is the only way to know when all have answered. */
  @Column('integer', { nullable: true })
  groupSize!: number | null;

  @InstantColumn({ nullable: true })
  closesAt!: Date | null;

  /** This is null once the reminder has gone. */
  @InstantColumn({ nullable: true })
  @Index()
  remindsAt!: Date | null;

  /** Whether its hosts have been told that everyone has answered. */
  @Column('boolean', { default: false })
  isAnswered!: boolean;

  @Column('uuid', { nullable: true })
  bookedOptionId!: string | null;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => GameSessionEntity, { onDelete: 'SET NULL' })
  bookedSessionId!: string | null;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
