import { Check, Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../../characters/character.entity';
import { CampaignEntity } from './campaign.entity';
import { CharacterCopyEntity } from './character-copy.entity';
import { GameSessionEntity } from './game-session.entity';

/**
 * A player who waits for a seat in one session, or for a place in a campaign's fixed party. The
 * entry is a request until approved. The `session_waitlists` view lists each session's entries.
 */
@Entity('waitlist_entries')
@Unique(['gameSessionId', 'playerId'])
@Unique(['campaignId', 'playerId'])
@Check('waitlist_entries_owner_check', 'num_nonnulls(game_session_id, campaign_id) = 1')
export class WaitlistEntryEntity extends CharacterCopyEntity {
  @Column('uuid', { nullable: true })
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string | null;

  @Column('uuid', { nullable: true })
  @ForeignKey(() => CampaignEntity, { onDelete: 'CASCADE' })
  campaignId!: string | null;

  @Column('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  playerId!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => CharacterEntity, { onDelete: 'CASCADE' })
  characterId!: string;

  @Column('boolean')
  isApproved!: boolean;

  /** Whether it began as a request. Only such an entry waits for sessions that need approval. */
  @Column('boolean', { default: false })
  wasRequest!: boolean;

  /** The campaign's sessions in which they have given a seat up. */
  @Column('uuid', { array: true, default: '{}' })
  passedSessionIds!: string[];

  /** Orders the waitlist. Ranks may have gaps, so this is not the position that users see. */
  @Column('integer')
  rank!: number;
}
