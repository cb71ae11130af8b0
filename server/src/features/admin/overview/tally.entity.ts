import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { InstantColumn } from '../../../platform/database/columns';

/**
 * Records how many rows a database table gained or lost, so that the overview need not count them.
 * Triggers insert a tally for each change, so writers never wait for each other. `foldTallies`
 * merges the tallies later.
 */
@Entity('tallies')
export class TallyEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** The name of the database table whose rows are counted. */
  @Column('text')
  subject!: 'users' | 'characters' | 'game_sessions';

  /** The start of the week in which the rows were created. */
  @InstantColumn()
  week!: Date;

  /** Whether the counted rows are sessions that are being played. */
  @Column('boolean')
  isActive!: boolean;

  @Column('integer')
  change!: number;
}
