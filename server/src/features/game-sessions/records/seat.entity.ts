import { Column, Entity, ForeignKey, Generated, Index, Unique } from 'typeorm';
import { CheckOneOf, InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../../characters/character.entity';
import { CharacterCopyEntity } from './character-copy.entity';

const ATTENDANCES = ['PRESENT', 'ABSENT'] as const;
export type Attendance = (typeof ATTENDANCES)[number];

const RECONFIRMATIONS = ['ASKED', 'GIVEN'] as const;
export type Reconfirmation = (typeof RECONFIRMATIONS)[number];

@Entity('seats')
@Unique(['gameSessionId', 'playerId'])
@CheckOneOf('seats', 'attendance', ATTENDANCES)
@CheckOneOf('seats', 'reconfirmation', RECONFIRMATIONS)
export class SeatEntity extends CharacterCopyEntity {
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

  /** Null until it is awarded, which happens once. */
  @Column('integer', { nullable: true })
  experienceAwarded!: number | null;

  /** Never shown with the seat, except to its own player. */
  @Column('text', { array: true, default: '{}' })
  avoidedTopics!: string[];

  /** Drawn under the session's lock, so it gives the true order where two times could tie. */
  @Column('bigint')
  @Generated('increment')
  joinOrder!: string;

  @InstantOfInsertColumn()
  joinedAt!: Date;
}
