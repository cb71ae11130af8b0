import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../../characters/character.entity';
import { CharacterCopyEntity } from './character-copy.entity';

/** Someone who waits: for approval, and once approved, for a seat. */
@Entity('waitlist_entries')
@Unique(['gameSessionId', 'playerId'])
export class WaitlistEntryEntity extends CharacterCopyEntity {
  @Column('uuid')
  @Index()
  @ForeignKey(() => UserEntity, { onDelete: 'CASCADE' })
  playerId!: string;

  @Column('uuid')
  @Index()
  @ForeignKey(() => CharacterEntity, { onDelete: 'CASCADE' })
  characterId!: string;

  @Column('boolean')
  isApproved!: boolean;

  /** Only orders the line, and may have gaps. */
  @Column('integer')
  rank!: number;
}
