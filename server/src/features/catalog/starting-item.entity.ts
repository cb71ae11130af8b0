import { Column, Entity, ForeignKey } from 'typeorm';
import { ClassPartEntity } from './class-part.entity';
import { ItemEntity } from './item.entity';

/** Items are records of their own, because several classes may start with the same one. */
@Entity('starting_items')
export class StartingItemEntity extends ClassPartEntity {
  @Column('uuid')
  @ForeignKey(() => ItemEntity)
  itemId!: string;
}
