import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import { STAT_NAMES, type StatName } from '../../../../rules/sheet/stats';
import { CheckOneOf, EditVersionColumn } from '../../platform/database/columns';

@Entity('skills')
@Index('skills_name_key', { synchronize: false })
@CheckOneOf('skills', 'stat', STAT_NAMES)
export class SkillEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('integer')
  position!: number;

  @Column('text')
  name!: string;

  /** Sheets that were made before a rename still use one of these. */
  @Column('jsonb', { default: [] })
  formerNames!: string[];

  @Column('text')
  stat!: StatName;

  @Column('text')
  description!: string;

  @EditVersionColumn()
  version!: number;
}
