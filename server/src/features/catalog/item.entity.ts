import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { Mechanics } from '../../../../rules/mechanics';
import { ACTION_KINDS, type ActionKind } from '../../../../rules/sheet/abilities';
import { CheckOneOf, EditVersionColumn } from '../../platform/database/columns';
import { SkillEntity } from './skill.entity';

@Entity('items')
@Index('items_name_key', { synchronize: false })
@CheckOneOf('items', 'action', ACTION_KINDS)
export class ItemEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('text')
  name!: string;

  @Column('text')
  type!: string;

  @Column('integer')
  cost!: number;

  @Column('text')
  rarity!: string;

  @Column('text')
  description!: string;

  @Column('text', { nullable: true })
  range!: string | null;

  @Column('text', { nullable: true })
  action!: ActionKind | null;

  @Column('text', { nullable: true })
  damageDice!: string | null;

  @Column('uuid', { nullable: true })
  @ForeignKey(() => SkillEntity)
  damageSkillId!: string | null;

  @Column('text', { nullable: true })
  damageCalc!: string | null;

  @Column('text', { nullable: true })
  damageType!: string | null;

  @Column('text', { nullable: true })
  healAmount!: string | null;

  @Column('integer', { nullable: true })
  uses!: number | null;

  @Column('text', { nullable: true })
  otherDetails!: string | null;

  @Column('jsonb', { nullable: true })
  mechanics!: Mechanics | null;

  @EditVersionColumn()
  version!: number;
}
