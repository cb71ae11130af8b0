import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../../characters/character.entity';
import { CharacterCopyEntity } from './character-copy.entity';

/** A player who waits for a seat. The entry is a request until approved, then on the waitlist. */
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

  /** Orders the waitlist. Ranks may have gaps, so this is not the position that users see. */
  @Column('integer')
  rank!: number;
}
