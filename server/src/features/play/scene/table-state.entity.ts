import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { GameSessionEntity } from '../../game-sessions/records/game-session.entity';

/** An entry in the turn order. For a player, `id` is their seat's id and `foe` is null. */
export interface Turn {
  id: string;
  foe: { name: string; hp: number; maxHp: number; defence: number } | null;
}

/** The live state of a session's table. The row is created by the first change. */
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
