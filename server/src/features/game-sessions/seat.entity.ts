import {
  Column,
  Entity,
  ForeignKey,
  Generated,
  Index,
  PrimaryGeneratedColumn,
  Unique,
} from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';
import { CharacterEntity } from '../characters/character.entity';
import { GameSessionEntity } from './game-session.entity';

/** Holds a copy of what the roster shows, so that a finished session outlives its characters. */
@Entity('seats')
@Unique(['gameSessionId', 'playerId'])
export class SeatEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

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

  @Column('text')
  characterName!: string;

  @Column('text')
  characterClass!: string;

  @Column('text')
  characterEmblem!: string;

  @Column('integer')
  characterLevel!: number;

  /** Drawn under the session's lock, so it gives the true order where two times could tie. */
  @Column('bigint')
  @Generated('increment')
  joinOrder!: string;

  @InstantOfInsertColumn()
  joinedAt!: Date;
}
