import { Column, Entity, ForeignKey, PrimaryGeneratedColumn, Unique } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns';
import { PollEntity } from './poll.entity';

@Entity('poll_options')
@Unique(['pollId', 'startsAt'])
export class PollOptionEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @ForeignKey(() => PollEntity, { onDelete: 'CASCADE' })
  pollId!: string;

  @InstantColumn()
  startsAt!: Date;
}
