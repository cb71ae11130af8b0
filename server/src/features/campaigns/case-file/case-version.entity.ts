import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { CaseEntryEntity } from './case-entry.entity';

/** An entry's text as it was before an edit. */
@Entity('case_versions')
export class CaseVersionEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => CaseEntryEntity, { onDelete: 'CASCADE' })
  entryId!: string;

  @Column('text')
  title!: string;

  @Column('text')
  body!: string;

  /** This is null unless the edit changed the secret. */
  @Column('text', { nullable: true })
  secret!: string | null;

  /** The entry was hidden, or nothing but its secret changed. */
  @Column('boolean')
  isForHosts!: boolean;

  /** Who wrote this text. It is deleted with their account. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  authorId!: string | null;

  /** When it was replaced. */
  @InstantOfInsertColumn()
  createdAt!: Date;
}
