import { Field, Int, ObjectType } from 'type-graphql';
import type { Mechanics } from '../../../../rules/mechanics';
import type { ActionKind } from '../../../../rules/sheet/abilities';
import { ActionKindEnum } from './ability.type';

@ObjectType({ description: 'Something that a level unlocks.' })
export class LevelFeature {
  @Field(() => String, { description: "The feature's name." })
  name!: string;

  @Field(() => ActionKindEnum, { description: 'What using it takes.' })
  type!: ActionKind;

  @Field(() => String, { description: 'What it does.' })
  description!: string;

  /** `mechanics.resolver.ts` declares this field. */
  mechanics?: Mechanics | null;
}

@ObjectType({ description: 'A level at which a class gives a new title.' })
export class LevelStep {
  @Field(() => Int, { description: 'The level, from 1 to 10.' })
  level!: number;

  @Field(() => String, { description: 'What the character is called from this level on.' })
  title!: string;

  @Field(() => String, { description: 'Where the character stands in the world by then.' })
  description!: string;

  @Field(() => LevelFeature, { nullable: true, description: 'What the level unlocks.' })
  feature!: LevelFeature | null;
}
