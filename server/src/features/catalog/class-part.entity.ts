import { Column, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { ClassEntity } from './class.entity';

/** A row in one of a class's ordered lists. It goes when the class does. */
export abstract class ClassPartEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => ClassEntity, { onDelete: 'CASCADE' })
  classId!: string;

  @Column('integer')
  position!: number;
}
