import {
  Check,
  Column,
  Entity,
  ForeignKey,
  Generated,
  Index,
  PrimaryGeneratedColumn,
} from 'typeorm';
import { SHARINGS, type Sharing } from '../../../../../rules/access/session-sharing';
import {
  DICE_SYSTEMS,
  GAME_SESSION_STATUSES,
  GAME_TYPES,
  SESSION_DEFAULTS,
  type DiceSystem,
  type GameSessionStatus,
  type GameType,
} from '../../../../../rules/game-sessions';
import type { PlaceInSeries } from '../../../../../rules/scheduling/series';
import {
  CheckOneOf,
  FoldedColumn,
  InstantColumn,
  InstantOfInsertColumn,
} from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { CampaignEntity } from './campaign.entity';

@Entity('game_sessions')
@Index(['scheduledAt', 'id'])
@Index(['createdAt', 'id'])
@Index(['status'])
@Index(['campaignId', 'scheduledAt'])
@Index('game_sessions_search_idx', { synchronize: false })
@Index('game_sessions_unfinished_search_idx', { synchronize: false })
@Index('game_sessions_unfinished_host_idx', { synchronize: false })
@Check('game_sessions_title_check', "title <> ''")
@Check('game_sessions_max_players_check', 'max_players BETWEEN 2 AND 8')
@Check('game_sessions_seats_taken_check', 'seats_taken BETWEEN 0 AND max_players')
@Check('game_sessions_levels_check', 'min_level <= max_level')
@CheckOneOf('game_sessions', 'status', GAME_SESSION_STATUSES)
@CheckOneOf('game_sessions', 'game_type', GAME_TYPES)
@CheckOneOf('game_sessions', 'dice_system', DICE_SYSTEMS)
@CheckOneOf('game_sessions', 'sharing', SHARINGS)
export class GameSessionEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  gameMasterId!: string | null;

  @Column('text')
  title!: string;

  @Column('text')
  description!: string;

  @InstantColumn()
  scheduledAt!: Date;

  @Column('text')
  timeZone!: string;

  @Column('integer')
  maxPlayers!: number;

  /** This counts the seats and holds, so that a check constraint can forbid overbooking. */
  @Column('integer', { default: 0 })
  seatsTaken!: number;

  @Column('boolean')
  isPublic!: boolean;

  @Column('text')
  location!: string;

  /** An address or a call's link. Show it only where `canSeeDirections` allows. */
  @Column('text', { nullable: true })
  directions!: string | null;

  @Column('text')
  gameType!: GameType;

  @Column('text')
  diceSystem!: DiceSystem;

  @Column('text', { default: 'SCHEDULED' })
  status!: GameSessionStatus;

  @Column('integer', { default: SESSION_DEFAULTS.durationMinutes })
  durationMinutes!: number;

  @Column('boolean', { default: false })
  requiresApproval!: boolean;

  @Column('integer', { default: SESSION_DEFAULTS.minLevel })
  minLevel!: number;

  @Column('integer', { default: SESSION_DEFAULTS.maxLevel })
  maxLevel!: number;

  @Column('text', { default: '' })
  contentNotes!: string;

  @Column('text', { default: '' })
  recap!: string;

  /** The sessions of one series share this. It never changes, which `lockForBooking` relies on. */
  @Column('uuid', { nullable: true })
  @Index()
  seriesId!: string | null;

  @Column('jsonb', { nullable: true })
  placeInSeries!: PlaceInSeries | null;

  @Column('uuid', { nullable: true })
  @ForeignKey(() => CampaignEntity, { onDelete: 'SET NULL' })
  campaignId!: string | null;

  /** What its campaign's members get of it. */
  @Column('text', { default: 'USUAL' })
  sharing!: Sharing;

  /** Who has been asked to take the session over. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  nextGameMasterId!: string | null;

  /** The last reminder sent: 0 none, 1 a day before, 2 an hour before. Rescheduling resets it. */
  @Column('integer', { default: 0 })
  remindersSent!: number;

  /**
   * Picks the general topics to avoid that are mixed in with the players' own. It must stay secret,
   * or the game master could tell which topics came from players.
   */
  @Column('uuid', { select: false })
  @Generated('uuid')
  topicsSeed?: string;

  @FoldedColumn('title || chr(10) || description || chr(10) || location')
  searchText?: string;

  @Column('integer', { default: 1 })
  version!: number;

  @InstantOfInsertColumn()
  createdAt!: Date;

  @InstantOfInsertColumn()
  updatedAt!: Date;
}
