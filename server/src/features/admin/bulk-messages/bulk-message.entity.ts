import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../../platform/database/columns';

/** An admin's message to many people. The audit log says who sent it. */
@Entity('bulk_messages')
@Index(['createdAt', 'id'])
export class BulkMessageEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('text')
  subject!: string;

  @Column('text')
  body!: string;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
