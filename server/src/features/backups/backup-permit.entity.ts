import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns';
import { SignInEntity } from '../accounts/sign-in.entity';

/** Lets one sign-in download one backup, just after its admin has confirmed who they are. */
@Entity('backup_permits')
export class BackupPermitEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => SignInEntity, { onDelete: 'CASCADE' })
  signInId!: string;

  @InstantColumn()
  expiresAt!: Date;
}
