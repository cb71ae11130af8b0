import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../database/columns';

/** A table of at most one row, which says why the daily backup failed until one succeeds. */
@Entity('backup_failure')
@Check('backup_failure_id_check', 'id')
export class BackupFailureEntity {
  @PrimaryColumn('boolean', { default: true })
  id!: boolean;

  @InstantColumn()
  failedAt!: Date;

  @Column('text')
  reason!: string;
}
