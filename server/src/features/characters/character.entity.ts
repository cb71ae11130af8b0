import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { NARRATIVE_CONTROL } from '../../../../rules/play';
import type {
  AbilityCopy,
  CarriedItem,
  CharacterSheet,
  Origin,
} from '../../../../rules/sheet/character-sheet';
import { EditVersionColumn, InstantOfInsertColumn } from '../../platform/database/columns';
import { UserEntity } from '../accounts/user.entity';

/** A row holds choices and counters. The rules derive stats, skills and maximums from them. */
@Entity('characters')
@Index(['ownerId', 'createdAt', 'id'])
@Index(['createdAt', 'id'])
@Check('characters_name_check', "name <> ''")
@Check('characters_level_check', 'level BETWEEN 1 AND 10')
@Check('characters_counters_check', 'experience >= 0 AND hp >= 0 AND money >= 0')
@Check(
  'characters_play_check',
  'physical_harm >= 0 AND spiritual_harm >= 0 AND narrative_control >= 0',
)
@Check('characters_abilities_check', 'jsonb_array_length(abilities) = 2')
export class CharacterEntity implements CharacterSheet {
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
  abilities!: AbilityCopy[];

  @Column('integer', { default: 1 })
  level!: number;

  @Column('integer', { default: 0 })
  experience!: number;

  @Column('integer')
  hp!: number;

  @Column('integer')
  money!: number;

  @Column('integer', { default: 0 })
  physicalHarm!: number;

  @Column('integer', { default: 0 })
  spiritualHarm!: number;

  @Column('integer', { default: NARRATIVE_CONTROL.start })
  narrativeControl!: number;

  /** Each level after the first adds the name of the skill that it raised. */
  @Column('text', { array: true, default: '{}' })
  skillPoints!: string[];

  @Column('text', { array: true, default: '{}' })
  followers!: string[];

  @Column('jsonb', { default: [] })
  inventory!: CarriedItem[];

  @Column('text', { default: '' })
  notes!: string;

  /** Only the notes are edited as a whole form, so only they can conflict. */
  @EditVersionColumn()
  notesVersion!: number;

  /** The portrait's id is copied here, so that reading a sheet needs no second table. */
  @Column('uuid', { nullable: true })
  portraitId!: string | null;

  /** The database keeps this size, so that a row can be measured without loading it. */
  @Column({
    type: 'integer',
    asExpression:
      'octet_length(origin::text) + octet_length(abilities::text) + octet_length(inventory::text) + octet_length(notes)',
    generatedType: 'STORED',
    select: false,
    insert: false,
    update: false,
  })
  textBytes?: number;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
