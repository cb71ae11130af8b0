import { Entity, PrimaryColumn } from 'typeorm';

/** Marks bundled data as loaded, so that what an admin deletes stays deleted. */
@Entity('seeds')
export class SeedEntity {
  @PrimaryColumn('text')
  name!: string;
}
