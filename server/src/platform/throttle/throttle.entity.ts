import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The columns, and their order, are those that rate-limiter-flexible expects. */
@Entity('throttles')
export class ThrottleEntity {
  @PrimaryColumn('varchar', { length: 255 })
  key!: string;

  @Column('integer', { default: 0 })
  points!: number;

  /** Milliseconds since 1970. */
  @Column('bigint', { nullable: true })
  expire!: string | null;
}
