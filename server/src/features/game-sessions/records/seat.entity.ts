import { Column, Entity, ForeignKey, Generated, Index, Unique } from 'typeorm';
import { ATTENDANCES, type Attendance } from '../../../../../rules/game-sessions';
import { CheckOneOf, InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../../characters/character.entity';
import { CharacterCopyEntity } from './character-copy.entity';
import { GameSessionEntity } from './game-session.entity';

const RECONFIRMATIONS = ['ASKED', 'GIVEN'] as const;
export type Reconfirmation = (typeof RECONFIRMATIONS)[number];

@Entity('seats')
@Unique(['gameSessionId', 'playerId'])
@CheckOneOf('seats', 'attendance', ATTENDANCES)
@CheckOneOf('seats', 'reconfirmation', RECONFIRMATIONS)
export class SeatEntity extends CharacterCopyEntity {
  @Column('uuid')
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  playerId!: string | null;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => CharacterEntity, { onDelete: 'SET NULL' })
  characterId!: string | null;

  @Column('text', { nullable: true })
  attendance!: Attendance | null;

  @Column('text', { nullable: true })
  reconfirmation!: Reconfirmation | null;

  /** This is null until the game master awards experience, which happens once for each seat. */
  @Column('integer', { nullable: true })
  experienceAwarded!: number | null;

  /** Only the seat's own player may see these. The game master gets them mixed with others. */
  @Column('text', { array: true, default: '{}' })
  avoidedTopics!: string[];

  /** This is assigned under the booking lock, so the order is right even if `joinedAt` ties. */
  @Column('bigint')
  @Generated('increment')
  joinOrder!: string;

  @InstantOfInsertColumn()
  joinedAt!: Date;
}
