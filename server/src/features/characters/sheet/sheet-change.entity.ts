import { Column, Entity, ForeignKey, Generated, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { CarriedItem } from '../../../../../rules/sheet/character-sheet';
import type { Change, ChangeKind, Patch } from '../../../../../rules/sheet/commands/change';
import { InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../character.entity';

export type WholeChange = Pick<Change, 'before' | 'after'>;

/** The columns whose values are too large to keep for every entry. */
export const LARGE_COLUMNS = ['notes', 'inventory', 'abilities'] as const;

/** As much of a patch as the history shows. Its inventory may leave out unchanged items. */
export type Outline = Omit<Patch, (typeof LARGE_COLUMNS)[number]> & {
  notes?: null;
  inventory?: Pick<CarriedItem, 'name' | 'usesLeft'>[];
  abilities?: { name: string }[];
};

/** One entry of a sheet's history. It holds only the columns that changed. */
@Entity('sheet_changes')
@Index(['characterId', 'position', 'id'])
export class SheetChangeEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('integer')
  @Generated('increment')
  position!: number;

  @Column('uuid')
  @ForeignKey(() => CharacterEntity, { onDelete: 'CASCADE' })
  characterId!: string;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  actorId!: string | null;

  @Column('text')
  kind!: ChangeKind;

  @Column('jsonb')
  before!: Outline;

  @Column('jsonb')
  after!: Outline;

  /** Both sides in full, for the latest few changes to a large column. */
  @Column('jsonb', { nullable: true, select: false })
  whole?: WholeChange | null;

  /** Whether it changed a large column, and the values are no longer kept. */
  @Column('boolean', { default: false })
  isTrimmed!: boolean;

  @Column('boolean', { default: false })
  isUndone!: boolean;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
