import { Field, ID, InputType, Int } from 'type-graphql';
import type { ActionKind } from '../../../../../rules/sheet/abilities';
import type { StatName } from '../../../../../rules/sheet/stats';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { ActionKindEnum } from '../ability.type';
import { MechanicsField, type MechanicsFields } from '../mechanics/mechanics.type';
import { StatEnum } from '../skill.type';

@InputType({ description: 'A skill, or changes to one.' })
export class SkillInput {
  @OptionalField(() => String, 'Needed, and unique. It is put in capitals.')
  name?: string | null;

  @OptionalField(() => StatEnum, "Needed. The stat that sets the size of the skill's d6 pool.")
  stat?: StatName | null;

  @OptionalField(() => String, 'What the skill is rolled for.')
  description?: string | null;
}

@InputType({ description: 'A number from -1 to 5 for each stat.' })
class StatAdjustmentInput {
  @Field(() => Int, { defaultValue: 0, description: 'Mental.' })
  mind!: number;

  @Field(() => Int, { defaultValue: 0, description: 'Physical.' })
  body!: number;

  @Field(() => Int, { defaultValue: 0, description: 'Spiritual.' })
  soul!: number;
}

@InputType({ description: 'A background, or changes to one.' })
export class BackgroundInput {
  @OptionalField(() => String, 'Needed, and unique.')
  name?: string | null;

  @OptionalField(() => String, 'What the place teaches.')
  description?: string | null;

  @OptionalField(() => StatAdjustmentInput, 'Added to the base of 2 in each stat.')
  statAdjustment?: StatAdjustmentInput | null;

  @OptionalField(() => [String], 'Needed. The names of the two skills that get +1.')
  skills?: string[] | null;
}

@InputType({ description: 'An item, or changes to one.' })
export class ItemInput {
  @OptionalField(() => String, 'Needed, and unique.')
  name?: string | null;

  @OptionalField(() => String, 'Its kind, such as Weapon or Ward.')
  type?: string | null;

  @OptionalField(() => Int, 'Its price in fc.')
  cost?: number | null;

  @OptionalField(() => String, 'How hard it is to find, such as Common.')
  rarity?: string | null;

  @OptionalField(() => String, 'What it is and does.')
  description?: string | null;

  @OptionalField(() => String, 'How far it reaches, such as Near.')
  range?: string | null;

  @OptionalField(() => ActionKindEnum, 'What using it takes.')
  action?: ActionKind | null;

  @OptionalField(() => String, 'The HP that a hit takes: a number, or dice such as 1d6.')
  damageDice?: string | null;

  @OptionalField(() => String, 'The name of the skill that an attack with it rolls.')
  damageSkill?: string | null;

  @OptionalField(() => String, 'The attack in words.')
  damageCalc?: string | null;

  @OptionalField(() => String, 'Such as Physical or Spiritual.')
  damageType?: string | null;

  @OptionalField(() => String, 'The HP that a use restores: a number, or dice.')
  healAmount?: string | null;

  @OptionalField(() => Int, 'How often it can be used; null for no limit.')
  uses?: number | null;

  @OptionalField(() => String, 'Any further rules.')
  otherDetails?: string | null;

  @MechanicsField('description and otherDetails')
  mechanics?: MechanicsFields | null;
}

@InputType()
export abstract class SubclassFields {
  @OptionalField(() => String, 'Needed, and unique within its class.')
  name?: string | null;

  @OptionalField(() => StatEnum, 'The stat that rises by 1 at level 5.')
  statIncrease?: StatName | null;

  @OptionalField(() => String, 'The skill that it raises from the start, such as "+1 STUDY".')
  skillIncrease?: string | null;

  @OptionalField(() => String, 'A picture of such a character.')
  example?: string | null;

  @OptionalField(() => String, 'What it lets a character do.')
  featureDescription?: string | null;

  @OptionalField(() => String, 'Any further rules or advice.')
  otherDetails?: string | null;

  @MechanicsField('featureDescription')
  mechanics?: MechanicsFields | null;
}

@InputType({ description: 'A subclass, or changes to one.' })
export class SubclassInput extends SubclassFields {
  @OptionalField(() => ID, 'Needed. The class that it belongs to.')
  classId?: string | null;
}
