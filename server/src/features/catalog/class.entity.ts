import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { HasMechanics, Mechanics } from '../../../../rules/mechanics';
import type { ActionKind } from '../../../../rules/sheet/abilities';
import { EditVersionColumn } from '../../platform/database/columns';
import { SkillEntity } from './skill.entity';

export interface StoredLevelStep {
  level: number;
  title: string;
  description: string;
  feature: (HasMechanics & { name: string; type: ActionKind; description: string }) | null;
}

@Entity('classes')
@Index('classes_name_key', { synchronize: false })
export class ClassEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('text')
  name!: string;

  @Column('text')
  description!: string;

  @Column('text', { default: 'rolling-dices' })
  emblem!: string;

  @Column('integer')
  baseHp!: number;

  @Column('integer')
  baseDefence!: number;

  @Column('integer')
  startingMoney!: number;

  @Column('uuid', { nullable: true })
  @ForeignKey(() => SkillEntity)
  classSkillId!: string | null;

  @Column('text')
  classFeature!: string;

  @Column('jsonb', { nullable: true })
  mechanics!: Mechanics | null;

  @Column('text', { array: true })
  experienceBoosts!: string[];

  @Column('jsonb')
  levelProgression!: StoredLevelStep[];

  @EditVersionColumn()
  version!: number;
}
