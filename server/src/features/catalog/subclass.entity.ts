import { Column, Entity, ForeignKey } from 'typeorm';
import type { Mechanics } from '../../../../rules/mechanics';
import { STAT_NAMES, type StatName } from '../../../../rules/sheet/stats';
import { CheckOneOf, EditVersionColumn } from '../../platform/database/columns';
import { ClassPartEntity } from './class-part.entity';
import { SkillEntity } from './skill.entity';

@Entity('subclasses')
@CheckOneOf('subclasses', 'stat_increase', STAT_NAMES)
export class SubclassEntity extends ClassPartEntity {
  @Column('text')
  name!: string;

  @Column('text', { nullable: true })
  statIncrease!: StatName | null;

  @Column('uuid', { nullable: true })
  @ForeignKey(() => SkillEntity)
  skillId!: string | null;

  @Column('integer', { default: 1 })
  skillAmount!: number;

  @Column('text')
  example!: string;

  @Column('text')
  featureDescription!: string;

  @Column('text', { nullable: true })
  otherDetails!: string | null;

  @Column('jsonb', { nullable: true })
  mechanics!: Mechanics | null;

  @EditVersionColumn()
  version!: number;
}
