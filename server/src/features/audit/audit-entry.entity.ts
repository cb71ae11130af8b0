import { Column, Entity, Generated, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import type { RecordChange, RecordKind } from './record-change';

/** An entry has no foreign keys, because it must outlive both its admin and its record. */
@Entity('audit_entries')
@Index(['position', 'id'])
@Index(['kind', 'position', 'id'])
export class AuditEntryEntity implements RecordChange {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** Orders the log. `createdAt` cannot, because one transaction's entries have the same time. */
  @Column('integer')
  @Generated('increment')
  position!: number;

  @InstantOfInsertColumn()
  createdAt!: Date;

  @Column('uuid', { nullable: true })
  adminId!: string | null;

  @Column('text', { nullable: true })
  adminName!: string | null;

  @Column('text', { nullable: true })
  tokenName!: string | null;

  @Column('text')
  kind!: RecordKind;

  @Column('uuid', { nullable: true })
  @Index()
  recordId!: string | null;

  /** The member on whose behalf the admin acted, if the record is not their account. */
  @Column('uuid', { nullable: true })
  @Index()
  memberId!: string | null;

  @Column('text', { nullable: true })
  recordName!: string | null;

  /** The type is json, because jsonb would lose the order of the fields. */
  @Column('json', { nullable: true })
  before!: object | null;

  @Column('json', { nullable: true })
  after!: object | null;
}
