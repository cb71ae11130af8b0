import { Column, Entity, ForeignKey, PrimaryGeneratedColumn } from 'typeorm';
import { CharacterEntity } from '../character.entity';

/** Each new picture gets a new id, so that browsers can cache a picture for ever. */
@Entity('portraits')
export class PortraitEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('uuid', { unique: true })
  @ForeignKey(() => CharacterEntity, { onDelete: 'CASCADE' })
  characterId!: string;

  @Column('text')
  contentType!: string;

  @Column('bytea')
  content!: Buffer;
}
