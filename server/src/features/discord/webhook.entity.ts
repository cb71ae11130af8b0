import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';

@Entity('discord_webhooks')
export class WebhookEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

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
