import { Field, ID, InputType, Int } from 'type-graphql';
import type { ActionKind } from '../../../../../rules/sheet/abilities';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { ActionKindEnum } from '../ability.type';
import { MechanicsField, type MechanicsFields } from '../mechanics/mechanics.type';
import { ItemInput, SubclassFields } from './record.inputs';

@InputType({ description: 'One whole subclass, as part of its class.' })
class ClassSubclassInput extends SubclassFields {
  @OptionalField(() => ID, 'The subclass that this replaces; else the one with the same name.')
  id?: string | null;
}

@InputType({
  description: 'An item that exists (id), a new one (details), or a changed one (both).',
})
class StartingItemInput {
  @OptionalField(() => ID, "The item's id.")
  id?: string | null;

  @OptionalField(() => ItemInput, 'The whole item. It changes for every class that has it.')
  details?: ItemInput | null;

  @OptionalField(() => Int, 'The version of the item that was edited.')
  expectedVersion?: number | null;
}

@InputType({ description: 'An ability that a class offers.' })
class AbilityInput {
  @Field(() => String, { description: 'Unique within its class.' })
  name!: string;

  @OptionalField(() => ActionKindEnum, 'What using it takes; a Main Action if not given.')
  action?: ActionKind | null;

  @Field(() => String, { description: 'What to roll, against what, and what happens.' })
  effect!: string;

  @MechanicsField('effect')
  mechanics?: MechanicsFields | null;
}

@InputType({ description: 'Something that a level unlocks.' })
class LevelFeatureInput {
  @Field(() => String, { description: "The feature's name." })
  name!: string;

  @OptionalField(() => ActionKindEnum, 'What using it takes; a Main Action if not given.')
  type?: ActionKind | null;

  @OptionalField(() => String, 'What it does.')
  description?: string | null;

  @MechanicsField('description')
  mechanics?: MechanicsFields | null;
}

@InputType({ description: 'A level at which a class gives a new title.' })
class LevelStepInput {
  @OptionalField(() => Int, 'From 1 to 10; 1 if not given.')
  level?: number | null;

  @Field(() => String, { description: 'What the character is called from this level on.' })
  title!: string;

  @OptionalField(() => String, 'Where the character stands in the world by then.')
  description?: string | null;

  @OptionalField(() => LevelFeatureInput, 'What the level unlocks.')
  feature?: LevelFeatureInput | null;
}

@InputType({
  description: 'A class, or changes to one. A list that is given replaces the old list.',
})
export class ClassInput {
  @OptionalField(() => String, 'Needed, and unique whatever its case and surrounding spaces.')
  name?: string | null;

  @OptionalField(() => String, 'Who such characters are.')
  description?: string | null;

  @OptionalField(() => String, "The name of the class's picture, such as microphone.")
  emblem?: string | null;

  @OptionalField(() => Int, 'Max HP at level 1; 0 counts as 6.')
  baseHp?: number | null;

  @OptionalField(() => Int, 'Defence; 0 counts as 3.')
  baseDefence?: number | null;

  @OptionalField(() => Int, 'Money at level 1, in fc.')
  startingMoney?: number | null;

  @OptionalField(() => String, 'The name of the skill that gets +1.')
  classSkill?: string | null;

  @OptionalField(() => String, 'What every character of the class can do.')
  classFeature?: string | null;

  @MechanicsField('classFeature')
  mechanics?: MechanicsFields | null;

  @OptionalField(() => [ClassSubclassInput], 'A character takes one of these.')
  subclasses?: ClassSubclassInput[] | null;

  @OptionalField(() => [StartingItemInput], 'What a new character carries.')
  startingItems?: StartingItemInput[] | null;

  @OptionalField(() => [String], 'Deeds that earn extra experience.')
  experienceBoosts?: string[] | null;

  @OptionalField(() => [LevelStepInput], 'Titles and features, by level.')
  levelProgression?: LevelStepInput[] | null;

  @OptionalField(() => [AbilityInput], 'A character takes two of these.')
  abilities?: AbilityInput[] | null;
}
