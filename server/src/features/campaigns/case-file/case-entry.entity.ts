import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn, Unique } from 'typeorm';
import { ENTRY_KINDS, type EntryKind } from '../../../../../rules/case-file';
import {
  CheckOneOf,
  FoldedColumn,
  InstantOfInsertColumn,
} from '../../../platform/database/columns';
import { UserEntity } from '../../accounts/user.entity';
import { CampaignEntity } from '../../game-sessions/records/campaign.entity';
import { GameSessionEntity } from '../../game-sessions/records/game-session.entity';
import { PictureEntity } from '../../pictures/picture.entity';

@Entity('case_entries')
@Index(['campaignId', 'foldedTitle', 'id'])
@Index(['campaignId', 'changedAt'])
@Unique(['campaignId', 'sourceKey'])
@Check('case_entries_title_check', "title <> ''")
@CheckOneOf('case_entries', 'kind', ENTRY_KINDS)
export class CaseEntryEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid')
  @ForeignKey(() => CampaignEntity, { onDelete: 'CASCADE' })
  campaignId!: string;

  @Column('text')
  kind!: EntryKind;

  @Column('text')
  title!: string;

  @Column('text')
  body!: string;

  @Column('text')
  secret!: string;

  @Column('boolean')
  isHidden!: boolean;

  /** The keys by which a mention finds it: its title's, and then those of a few earlier titles. */
  @Column('text', { array: true })
  names!: string[];

  /** The keys of the names that its body mentions. */
  @Column('text', { array: true })
  mentions!: string[];

  @Column('text', { array: true })
  secretMentions!: string[];

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => PictureEntity, { onDelete: 'SET NULL' })
  pictureId!: string | null;

  /** The session in which the party met it. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => GameSessionEntity, { onDelete: 'SET NULL' })
  gameSessionId!: string | null;

  /** What filed it from a table, such as a creature. It is never shown, as it can name that. */
  @Column('text', { nullable: true })
  sourceKey!: string | null;

  /** The keys of what has been revealed of that source. */
  @Column('text', { array: true, default: '{}' })
  revealed!: string[];

  /** Who last wrote its title or body. Those count towards their storage. */
  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  authorId!: string | null;

  @Column('uuid', { nullable: true })
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'SET NULL' })
  secretAuthorId!: string | null;

  /** When it last changed in a way that players can see. */
  @InstantOfInsertColumn()
  changedAt!: Date;

  @FoldedColumn('title')
  foldedTitle?: string;

  @FoldedColumn('title || chr(10) || body')
  searchText?: string;

  @FoldedColumn('secret')
  foldedSecret?: string;
}
