import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../database/columns';

/** Records why the daily backup failed. It has at most one row, which the next success deletes. */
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
