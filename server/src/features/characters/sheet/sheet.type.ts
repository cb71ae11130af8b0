import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import type { ChangeKind } from '../../../../../rules/sheet/commands/change';
import type { NumberPart } from '../../../../../rules/sheet/sheet';
import type { FieldChange } from '../../../platform/field-changes';
import { ConnectionOf } from '../../../platform/graphql/connection';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { FieldChangeType } from '../../audit/change.type';

const HARM_CONFIG = {
  PHYSICAL_HARM: { description: 'Limited by Body + 3.' },
  SPIRITUAL_HARM: { description: 'Limited by Soul + 3.' },
};

export const HarmTrackEnum = {
  PHYSICAL_HARM: 'physicalHarm',
  SPIRITUAL_HARM: 'spiritualHarm',
} as const;
registerEnumType(HarmTrackEnum, {
  name: 'HarmTrack',
  description: 'One of the two kinds of harm.',
  valuesConfig: HARM_CONFIG,
});

export const CounterEnum = {
  ...HarmTrackEnum,
  NARRATIVE_CONTROL: 'narrativeControl',
  MONEY: 'money',
} as const;
registerEnumType(CounterEnum, {
  name: 'Counter',
  description: 'A number on a sheet, besides HP, that changes by a delta.',
  valuesConfig: {
    ...HARM_CONFIG,
    NARRATIVE_CONTROL: { description: 'At most 5.' },
    MONEY: { description: "In fc. For the character's player alone." },
  },
});

const NumberEnum = defineEnum<NumberPart['number']>(
  'SheetNumber',
  'A number that the rules work out.',
  {
    mind: 'The stat.',
    body: 'The stat.',
    soul: 'The stat.',
    maxHp: 'HP when rested.',
    defence: 'What attacks are contested against.',
  },
);

const SourceEnum = defineEnum<NumberPart['source']>(
  'NumberSource',
  'Where a part of a number comes from.',
  {
    BASE: 'Every character has it.',
    CLASS: 'The class.',
    SUBCLASS: 'The subclass.',
    BACKGROUND: 'The background.',
    LEVEL: 'Levels gained.',
  },
);

@ObjectType('NumberPart', { description: "One part of a number's total." })
export class NumberPartType implements NumberPart {
  @Field(() => NumberEnum, { description: 'The number that it is part of.' })
  number!: NumberPart['number'];

  @Field(() => SourceEnum, { description: 'Where it comes from.' })
  source!: NumberPart['source'];

  @Field(() => Int, { description: 'What it adds.' })
  amount!: number;
}

@ObjectType({ description: 'Something that a character carries.' })
export class InventoryItem {
  @Field(() => ID, { description: 'Its id in this inventory.' })
  id!: string;

  @Field(() => String, { description: "The item's name." })
  name!: string;

  @Field(() => String, { description: 'What it is and does; may be empty.' })
  description!: string;

  @OptionalField(() => String, 'Any further rules.')
  otherDetails!: string | null;

  @OptionalField(() => String, 'The HP that a hit takes, such as 1d6.')
  damageDice!: string | null;

  @OptionalField(() => String, 'The name of the skill that an attack with it rolls.')
  damageSkill!: string | null;

  @OptionalField(() => String, 'The HP that a use restores.')
  healAmount!: string | null;

  @OptionalField(() => Int, 'Null for no limit.')
  usesLeft!: number | null;
}

const ChangeKindEnum = defineEnum<ChangeKind>('SheetChangeKind', 'What was done to a sheet.', {
  COUNTER: 'A number was adjusted.',
  REST: "A night's rest.",
  NAME: 'It was renamed.',
  NOTES: 'The notes were saved.',
  FOLLOWERS: 'A follower came or went.',
  INVENTORY: 'An item was added, used or dropped.',
  PORTRAIT: 'The portrait was changed.',
  LEVEL: 'A level was gained.',
  AWARD: 'A session gave experience.',
  REROLL: 'Narrative Control was spent on a roll.',
  NEW_SESSION: 'A session began, and Narrative Control with it.',
  TRANSFER: "Money or an item went to or from a party's purse or stash.",
  OUTCOME: 'An outcome at a table was applied or undone. Only the table can take it back.',
  UNDO: 'An earlier change was undone.',
  REDO: 'An undo was taken back.',
});

@ObjectType({ description: "One entry of a sheet's history." })
export class SheetChange {
  @Field(() => ID, { description: "The entry's id." })
  id!: string;

  @Field(() => ChangeKindEnum, { description: 'What was done.' })
  kind!: ChangeKind;

  @OptionalField(() => String, 'Who did it; null for a deleted account.')
  actorName!: string | null;

  @Field(() => [FieldChangeType], {
    description: 'Of a list, only what left it and what joined it.',
  })
  fields!: FieldChange[];

  @Field(() => Boolean, { description: 'Whether it has been undone.' })
  isUndone!: boolean;

  @Field(() => Boolean, { description: 'Whether the caller may try to undo it.' })
  viewerCanUndo!: boolean;

  @Field(() => GraphQLDateTime, { description: 'When it was done.' })
  createdAt!: Date;
}

@ObjectType({ description: "A page of a sheet's history." })
export class SheetChangeConnection extends ConnectionOf(SheetChange) {}

@InputType({ description: 'The choices that a new level brings.' })
export class LevelUpInput {
  @Field(() => Int, {
    description: 'The level being left. If it is not the present one: CONFLICT.',
  })
  fromLevel!: number;

  @Field(() => String, { description: 'The name of the skill that rises by 1.' })
  skill!: string;

  @OptionalField(() => String, 'The name of an ability to swap out.')
  giveUp?: string | null;

  @OptionalField(() => String, 'The name of one of learnableAbilities, to take its place.')
  learn?: string | null;
}
