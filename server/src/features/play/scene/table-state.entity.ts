import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { GameSessionEntity } from '../../game-sessions/records/game-session.entity';

/** A place in the turn order: a seat's, by that seat's id, or a foe's. */
export interface Turn {
  id: string;
  foe: { name: string; hp: number; maxHp: number; defence: number } | null;
}

/** What is going on at a table. A session has no row until something is. */
@Entity('table_states')
export class TableStateEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => GameSessionEntity, { onDelete: 'CASCADE' })
  gameSessionId!: string;

  /** Who paused is never stored. */
  @Column('boolean')
  isPaused!: boolean;

  @Column('jsonb')
  turnOrder!: Turn[];

  @Column('uuid', { nullable: true })
  currentId!: string | null;

  @Column('integer')
  round!: number;

  @Column('text', { nullable: true })
  creatureKey!: string | null;

  /** The keys of the creature's lore that players have been shown. */
  @Column('text', { array: true })
  revealed!: string[];
}
