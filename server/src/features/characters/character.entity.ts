import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';
import type { AbilityText } from '../catalog/ability.type';
import type { Origin } from './origin';

/** Holds choices and counters. Stats, skills and maximums are derived from them by the rules. */
@Entity('characters')
@Index(['ownerId', 'createdAt', 'id'])
@Index(['createdAt', 'id'])
@Check('characters_name_check', "name <> ''")
@Check('characters_level_check', 'level BETWEEN 1 AND 10')
@Check('characters_counters_check', 'experience >= 0 AND hp >= 0 AND money >= 0')
@Check('characters_abilities_check', 'jsonb_array_length(abilities) = 2')
export class CharacterEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  ownerId!: string;

  @Column('text')
  name!: string;

  @Column('jsonb')
  origin!: Origin;

  @Column('jsonb')
  abilities!: AbilityText[];

  @Column('integer', { default: 1 })
  level!: number;

  @Column('integer', { default: 0 })
  experience!: number;

  @Column('integer')
  hp!: number;

  @Column('integer')
  money!: number;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
