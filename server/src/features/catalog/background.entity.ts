import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { EditVersionColumn } from '../../platform/database/columns';
import { SkillEntity } from './skill.entity';

@Entity('backgrounds')
@Index('backgrounds_name_key', { synchronize: false })
export class BackgroundEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('integer')
  position!: number;

  @Column('text')
  name!: string;

  @Column('text')
  description!: string;

  @Column('integer')
  mind!: number;

  @Column('integer')
  body!: number;

  @Column('integer')
  soul!: number;

  @Column('uuid')
  @ForeignKey(() => SkillEntity)
  firstSkillId!: string;

  @Column('uuid')
  @ForeignKey(() => SkillEntity)
  secondSkillId!: string;

  @EditVersionColumn()
  version!: number;
}
