import { Entity, PrimaryColumn } from 'typeorm';

/** A row records that bundled data was loaded, so that what an admin deletes stays deleted. */
@Entity('seeds')
export class SeedEntity {
  @PrimaryColumn('text')
  name!: string;
}
