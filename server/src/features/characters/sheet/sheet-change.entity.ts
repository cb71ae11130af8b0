import { Column, Entity, ForeignKey, Generated, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { CarriedItem } from '../../../../../rules/sheet/character-sheet';
import type { Change, ChangeKind, Patch } from '../../../../../rules/sheet/commands/change';
import { InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../character.entity';

export type WholeChange = Pick<Change, 'before' | 'after'>;

/** These columns are too large to keep in full for every entry. */
export const LARGE_COLUMNS = ['notes', 'inventory', 'abilities'] as const;

/** This is the part of a patch that the history shows. Unchanged items may be left out. */
export type ShortPatch = Omit<Patch, (typeof LARGE_COLUMNS)[number]> & {
  notes?: null;
  inventory?: Pick<CarriedItem, 'name' | 'usesLeft'>[];
  abilities?: { name: string }[];
};

/** Each row is one entry of a sheet's history. It holds only the columns that changed. */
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
  before!: ShortPatch;

  @Column('jsonb')
  after!: ShortPatch;

  /**
   * The latest few changes to a large column keep their full values here, so they can be undone.
   */
  @Column('jsonb', { nullable: true, select: false })
  whole?: WholeChange | null;

  /** This is true if the entry changed a large column and its full values are no longer kept. */
  @Column('boolean', { default: false })
  isTrimmed!: boolean;

  @Column('boolean', { default: false })
  isUndone!: boolean;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
