import { Column, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { ClassEntity } from './class.entity';

/** A class part is a row in one of a class's ordered lists. It is deleted with the class. */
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
