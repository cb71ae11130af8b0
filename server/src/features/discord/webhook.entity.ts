import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';

@Entity('discord_webhooks')
export class WebhookEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  /** A secret: it is never given out again, nor logged. */
  @Column('text')
  url!: string;

  /** Discord no longer takes it, so nothing more is sent. */
  @Column('boolean', { default: false })
  isBroken!: boolean;
}
