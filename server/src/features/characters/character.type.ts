import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { SkillSource } from '../../../../rules/sheet/skills';
import type { Owned } from '../../platform/graphql/auth-directive';
import { ConnectionOf } from '../../platform/graphql/connection';
import { defineEnum } from '../../platform/graphql/enums';
import { Payload } from '../../platform/graphql/payload';
import { AbilityText } from '../catalog/ability.type';
import { Stats } from '../catalog/skill.type';
import type { CharacterEntity } from './character.entity';

const SkillSourceEnum = defineEnum<SkillSource>('SkillSource', 'Where skill points come from.', {
  CLASS: "The class's skill.",
  SUBCLASS: "The subclass's increase.",
  BACKGROUND: "One of the background's skills.",
  LEVEL: 'Points chosen on gaining levels.',
});

@ObjectType({ description: "One part of a skill's total." })
export class SkillPart {
  @Field(() => SkillSourceEnum, { description: 'Where it comes from.' })
  source!: SkillSource;

  @Field(() => Int, { description: 'What it adds.' })
  amount!: number;
}

@ObjectType({ description: "A character's total in one skill." })
export class SkillScore {
  @Field(() => String, { description: "The skill's name, as in STUDY." })
  name!: string;

  @Field(() => Int, { description: 'The sum of the parts, at most 5.' })
  value!: number;

  @Field(() => [SkillPart], { description: 'What the total is made of.' })
  parts!: SkillPart[];
}

@ObjectType({ description: "A character's own copy of an ability." })
export class CharacterAbility extends AbilityText {}

@ObjectType({
  description:
    'A whole sheet. Only its owner, admins, and the game master of an unfinished session where it sits can reach it.',
})
export class Character implements Owned {
  ownerId!: string;

  /** Field resolvers read the stored row from here. It is not part of the API. */
  stored!: CharacterEntity;

  @Field(() => ID, { description: "The character's id." })
  id!: string;

  @Field(() => String, { description: "The character's name." })
  name!: string;

  @Field(() => String, { description: 'The class, as named when the character was made.' })
  className!: string;

  @Field(() => String, { description: 'The subclass, as named when the character was made.' })
  subclassName!: string;

  @Field(() => String, { description: 'The background, as named when the character was made.' })
  backgroundName!: string;

  @Field(() => String, { description: "The name of the class's picture." })
  emblem!: string;

  @Field(() => Int, { description: 'From 1 to 10.' })
  level!: number;

  @Field(() => String, { nullable: true, description: "The class's title for this level." })
  title!: string | null;

  @Field(() => Int, { description: 'A running total.' })
  experience!: number;

  @Field(() => Int, { description: 'The experience at which the next level arrives.' })
  nextLevel!: number;

  @Field(() => Int, { description: 'Present HP.' })
  hp!: number;

  @Field(() => Int, { description: 'HP when rested.' })
  maxHp!: number;

  @Field(() => Int, { description: 'What attacks are contested against.' })
  defence!: number;

  @Field(() => Int, { description: 'Money in fc.' })
  money!: number;

  @Field(() => Stats, { description: 'Mind, Body and Soul.' })
  stats!: Stats;

  @Field(() => [SkillScore], { description: 'Trained skills, best first. All others are 0.' })
  skills!: SkillScore[];

  @Field(() => [CharacterAbility], { description: 'Always two.' })
  abilities!: CharacterAbility[];

  @Field(() => String, { description: 'What the class lets the character do.' })
  classFeature!: string;

  @Field(() => String, { description: 'What the subclass lets the character do.' })
  subclassFeature!: string;

  @Field(() => GraphQLDateTime, { description: 'When the character was made.' })
  createdAt!: Date;
}

@ObjectType({ description: 'A page of characters.' })
export class CharacterConnection extends ConnectionOf(Character) {}

@ObjectType({ description: 'The result of a change to a character.' })
export class CharacterPayload extends Payload {
  @Field(() => Character, { nullable: true, description: 'The character, on success.' })
  character?: Character;
}

@InputType({ description: 'The choices for a new character. The server works out every number.' })
export class CreateCharacterInput {
  @Field(() => String, { description: "The character's name." })
  name!: string;

  @Field(() => ID, { description: 'A complete class.' })
  classId!: string;

  @Field(() => ID, { description: "One of that class's subclasses." })
  subclassId!: string;

  @Field(() => ID, { description: 'A background.' })
  backgroundId!: string;

  @Field(() => [ID], { description: "Two of that class's abilities." })
  abilityIds!: string[];
}
