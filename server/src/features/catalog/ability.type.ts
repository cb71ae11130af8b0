import { Field, ID, ObjectType } from 'type-graphql';
import type { Mechanics } from '../../../../rules/mechanics';
import type { ActionKind } from '../../../../rules/sheet/abilities';
import { defineEnum } from '../../platform/graphql/enums';

export const ActionKindEnum = defineEnum<ActionKind>('ActionKind', 'What using something takes.', {
  MAIN_ACTION: "The turn's one Main Action.",
  MINOR_ACTION: "The turn's one Minor Action.",
  REACTION: 'The one Reaction between turns.',
  PASSIVE: 'Nothing: it is always in effect.',
});

@ObjectType()
export abstract class AbilityText {
  @Field(() => String, { description: "The ability's name." })
  name!: string;

  @Field(() => ActionKindEnum, { description: 'What using it takes.' })
  action!: ActionKind;

  @Field(() => String, { description: 'What to roll, against what, and what happens.' })
  effect!: string;

  /** `mechanics.resolver.ts` declares this field. */
  mechanics?: Mechanics | null;
}

@ObjectType({ description: 'An ability that a class offers.' })
export class Ability extends AbilityText {
  @Field(() => ID, { description: "The ability's id." })
  id!: string;
}
