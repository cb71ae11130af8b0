import { Check, Column, Entity, ForeignKey, PrimaryGeneratedColumn } from 'typeorm';
import { CampaignEntity } from '../game-sessions/records/campaign.entity';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';

@Entity('discord_webhooks')
@Check('discord_webhooks_owner_check', 'num_nonnulls(game_session_id, campaign_id) = 1')
export class WebhookEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid', { nullable: true, unique: true })
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string | null;

  @Column('uuid', { nullable: true, unique: true })
  @ForeignKey(() => CampaignEntity, { onDelete: 'CASCADE' })
  campaignId!: string | null;

  /** The URL is a secret. It is never returned by the API or logged. */
  @Column('text')
  url!: string;

  /** True once Discord has rejected the URL. Nothing more is sent to it. */
  @Column('boolean', { default: false })
  isBroken!: boolean;

  /** Why Discord rejected it, in Discord's words. */
  @Column('text', { nullable: true })
  refusal!: string | null;
}
