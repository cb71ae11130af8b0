import { Column, Entity } from 'typeorm';
import type { Mechanics } from '../../../../rules/mechanics';
import { ACTION_KINDS, type ActionKind } from '../../../../rules/sheet/abilities';
import { CheckOneOf } from '../../platform/database/columns';
import { ClassPartEntity } from './class-part.entity';

@Entity('abilities')
@CheckOneOf('abilities', 'action', ACTION_KINDS)
export class AbilityEntity extends ClassPartEntity {
  @Column('text')
  name!: string;

  @Column('text', { default: 'MAIN_ACTION' })
  action!: ActionKind;

  @Column('text')
  effect!: string;

  @Column('jsonb', { nullable: true })
  mechanics!: Mechanics | null;
}
