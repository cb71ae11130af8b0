import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { POLL_ANSWERS, type PollAnswer } from '../../../../rules/polls';
import { CheckOneOf } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';
import { PollOptionEntity } from './poll-option.entity';

@Entity('poll_answers')
@CheckOneOf('poll_answers', 'answer', POLL_ANSWERS)
export class PollAnswerEntity {
  @PrimaryColumn('uuid')
  @ForeignKey(() => PollOptionEntity, { onDelete: 'CASCADE' })
  optionId!: string;

  @PrimaryColumn('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  userId!: string;

  @Column('text')
  answer!: PollAnswer;
}
