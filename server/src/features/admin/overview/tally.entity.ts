import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { InstantColumn } from '../../../platform/database/columns';

/**
 * Rows gained or lost by a table, so that the overview need not count it. Triggers add a row for
 * each change, which lets no writer wait for another, and `foldTallies` adds them up.
 */
@Entity('tallies')
export class TallyEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** The table's name. */
  @Column('text')
  subject!: 'users' | 'characters' | 'game_sessions';

  /** The start of the week in which the rows were created. */
  @InstantColumn()
  week!: Date;

  /** Whether they are sessions in play. */
  @Column('boolean')
  isActive!: boolean;

  @Column('integer')
  change!: number;
}
