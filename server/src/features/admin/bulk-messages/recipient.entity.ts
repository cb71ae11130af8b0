import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { CheckOneOf } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { BulkMessageEntity } from './bulk-message.entity';

/** A recipient goes through these in order. DONE includes those who want no mail. */
const STAGES = ['WAITING', 'NOTIFIED', 'MAIL_QUEUED', 'DONE'] as const;
export type Stage = (typeof STAGES)[number];

@Entity('bulk_message_recipients')
@Index(['messageId', 'stage'])
@CheckOneOf('bulk_message_recipients', 'stage', STAGES)
export class RecipientEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @PrimaryColumn('uuid')
  @ForeignKey(() => BulkMessageEntity, { onDelete: 'CASCADE' })
  messageId!: string;

  @Column('text', { default: 'WAITING' })
  stage!: Stage;
}
