import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Mechanics } from '../../../../rules/mechanics';
import type { StatName } from '../../../../rules/sheet/stats';
import { Versioned } from '../../platform/graphql/versioned';
import { Ability } from './ability.type';
import { Item } from './item.type';
import { LevelStep } from './level-step.type';
import { Skill, SkillBonus, StatEnum } from './skill.type';

@ObjectType({ description: 'A speciality within a class.' })
export class Subclass extends Versioned {
  @Field(() => ID, { description: "The subclass's id." })
  id!: string;

  @Field(() => String, { description: "The subclass's name." })
  name!: string;

  @Field(() => StatEnum, { nullable: true, description: 'The stat that rises by 1 at level 5.' })
  statIncrease!: StatName | null;

  @Field(() => SkillBonus, { nullable: true, description: 'The skill it raises from the start.' })
  skillIncrease!: SkillBonus | null;

  @Field(() => String, { description: 'A picture of such a character.' })
  example!: string;

  @Field(() => String, { description: 'What it lets a character do.' })
  featureDescription!: string;

  @Field(() => String, { nullable: true, description: 'Any further rules or advice.' })
  otherDetails!: string | null;

  /** `mechanics.resolver.ts` declares this field. */
  mechanics?: Mechanics | null;
}

@ObjectType({ description: 'What a character does in the world.' })
export class CharacterClass extends Versioned {
  @Field(() => ID, { description: "The class's id." })
  id!: string;

  @Field(() => String, { description: 'Unique, whatever the case.' })
  name!: string;

  @Field(() => String, { description: 'Who such characters are.' })
  description!: string;

  @Field(() => String, { description: "The name of the class's picture, such as microphone." })
  emblem!: string;

  @Field(() => Int, { description: 'Max HP at level 1; 0 counts as 6.' })
  baseHp!: number;

  @Field(() => Int, { description: 'Defence; 0 counts as 3.' })
  baseDefence!: number;

  @Field(() => Int, { description: 'Money at level 1, in fc.' })
  startingMoney!: number;

  @Field(() => Skill, { nullable: true, description: 'The skill that gets +1.' })
  classSkill!: Skill | null;

  @Field(() => String, { description: 'What every character of the class can do.' })
  classFeature!: string;

  /** `mechanics.resolver.ts` declares this field. */
  mechanics?: Mechanics | null;

  @Field(() => [Subclass], { description: 'A character takes one of these.' })
  subclasses!: Subclass[];

  @Field(() => [Ability], { description: 'A character takes two of these.' })
  abilities!: Ability[];

  @Field(() => [Item], { description: 'What a new character carries.' })
  startingItems!: Item[];

  @Field(() => [String], { description: 'Deeds that earn extra experience.' })
  experienceBoosts!: string[];

  @Field(() => [LevelStep], { description: 'Titles and features, by level.' })
  levelProgression!: LevelStep[];

  @Field(() => Boolean, {
    description: 'Whether it has the subclass and two abilities that a character needs.',
  })
  isComplete!: boolean;
}
