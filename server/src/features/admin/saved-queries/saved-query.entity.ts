import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';

export const UNIQUE_QUERY_NAME = 'saved_queries_name_key';

/** Saved queries are shared by all admins. */
@Entity('saved_queries')
@Index(UNIQUE_QUERY_NAME, { synchronize: false })
export class SavedQueryEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('text')
  name!: string;

  /** A URL query string, in the form that `parseQueryParameters` reads. */
  @Column('text')
  parameters!: string;
}
