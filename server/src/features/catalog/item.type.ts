import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Mechanics } from '../../../../rules/mechanics';
import type { ActionKind } from '../../../../rules/sheet/abilities';
import { Versioned } from '../../platform/graphql/versioned';
import { ActionKindEnum } from './ability.type';
import { Skill } from './skill.type';

@ObjectType({ description: 'A piece of equipment.' })
export class Item extends Versioned {
  @Field(() => ID, { description: "The item's id." })
  id!: string;

  @Field(() => String, { description: "The item's name." })
  name!: string;

  @Field(() => String, { description: 'Its kind, such as Weapon or Ward.' })
  type!: string;

  @Field(() => Int, { description: 'Its price in fc.' })
  cost!: number;

  @Field(() => String, { description: 'How hard it is to find, such as Common.' })
  rarity!: string;

  @Field(() => String, { description: 'What it is and does.' })
  description!: string;

  @Field(() => String, { nullable: true, description: 'How far it reaches, such as Near.' })
  range!: string | null;

  @Field(() => ActionKindEnum, { nullable: true, description: 'What using it takes.' })
  action!: ActionKind | null;

  @Field(() => String, { nullable: true, description: 'The HP that a hit takes, such as 1d6.' })
  damageDice!: string | null;

  @Field(() => Skill, { nullable: true, description: 'The skill that an attack with it rolls.' })
  damageSkill!: Skill | null;

  @Field(() => String, { nullable: true, description: 'The attack in words.' })
  damageCalc!: string | null;

  @Field(() => String, { nullable: true, description: 'Such as Physical or Spiritual.' })
  damageType!: string | null;

  @Field(() => String, { nullable: true, description: 'The HP that a use restores: 2, or 1d4.' })
  healAmount!: string | null;

  @Field(() => Int, { nullable: true, description: 'How often it can be used; null for no limit.' })
  uses!: number | null;

  @Field(() => String, { nullable: true, description: 'Any further rules.' })
  otherDetails!: string | null;

  /** `mechanics.resolver.ts` declares this field. */
  mechanics?: Mechanics | null;
}
