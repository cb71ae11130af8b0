import { Column, Entity, ForeignKey, Generated, Index, PrimaryGeneratedColumn } from 'typeorm';
import { InstantOfInsertColumn } from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../character.entity';

export type ChangeKind =
  | 'COUNTER'
  | 'REST'
  | 'NAME'
  | 'NOTES'
  | 'FOLLOWERS'
  | 'INVENTORY'
  | 'PORTRAIT'
  | 'LEVEL'
  | 'AWARD'
  | 'REROLL'
  | 'NEW_SESSION'
  | 'UNDO';

export type Patch = Partial<
  Omit<CharacterEntity, 'id' | 'ownerId' | 'origin' | 'createdAt' | 'notesVersion'>
>;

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
  before!: Patch;

  @Column('jsonb')
  after!: Patch;

  @Column('boolean', { default: false })
  isUndone!: boolean;

  @InstantOfInsertColumn()
  createdAt!: Date;
}
