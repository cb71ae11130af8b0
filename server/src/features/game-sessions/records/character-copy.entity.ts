import { Column, PrimaryGeneratedColumn } from 'typeorm';
import type { CharacterEntity } from '../../characters/character.entity';

/**
 * The character details that a roster shows. They are copied, so that a finished session still
 * shows them after the character is deleted.
 */
export abstract class CharacterCopyEntity {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('text')
  characterName!: string;

  @Column('text')
  characterClass!: string;

  @Column('text')
  characterEmblem!: string;

  @Column('integer')
  characterLevel!: number;
}

/** A player with the character that they bring. */
export type PlayerAndCharacter = Omit<CharacterCopyEntity, 'id'> & {
  playerId: string;
  characterId: string;
};

export function playerAndCharacterOf(character: CharacterEntity): PlayerAndCharacter {
  return {
    playerId: character.ownerId,
    characterId: character.id,
    characterName: character.name,
    characterClass: character.origin.characterClass.name,
    characterEmblem: character.origin.characterClass.emblem,
    characterLevel: character.level,
  };
}
