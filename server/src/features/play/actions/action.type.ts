import { Field, ID, InputType, Int, ObjectType, Root } from 'type-graphql';
import { formatDice } from '../../../../../rules/dice/dice-notation';
import type { Action, Attack } from '../../../../../rules/effects/actions';
import type { Distance } from '../../../../../rules/play';
import type { ActionKind } from '../../../../../rules/sheet/abilities';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { ActionKindEnum } from '../../catalog/ability.type';
import { DistanceEnum } from '../../catalog/mechanics/game.enums';

const SourceEnum = defineEnum<Action['source']>('ActionSource', 'Where an action comes from.', {
  ITEM: 'Something that the character carries.',
  ABILITY: 'One of its abilities.',
  FEATURE: 'A feature of its class, subclass or level.',
  MOVE: "One of a foe's moves.",
  UNARMED: 'Bare hands.',
});

@ObjectType({ description: "A contest against a target's defence." })
export class TableAttack {
  @Field(() => String, { description: 'The skill that it rolls. It may be empty for a foe.' })
  skill!: string;

  @Field(() => Int, { description: 'What is added to a d8. In a pool, any score rerolls one die.' })
  score!: number;

  @Field(() => Int, { description: 'How many d6 are in the pool.' })
  stat!: number;

  @Field(() => String, { name: 'damage', description: 'Such as 1d6.' })
  damageText?(@Root() { damage }: Attack): string {
    return formatDice(damage);
  }

  @Field(() => Boolean, { description: 'Whether downing someone gives spiritual harm.' })
  isSpiritual?(@Root() { track }: Attack): boolean {
    return track === 'spiritualHarm';
  }
}

@ObjectType({ description: 'Something that a character or a foe can do at the table.' })
export class TableAction {
  @Field(() => ID, { description: 'For act. It is unique only among the actions of one actor.' })
  id!: string;

  @Field(() => String, { description: 'What it is called.' })
  name!: string;

  @Field(() => SourceEnum, { description: 'Where it comes from.' })
  source!: Action['source'];

  @Field(() => String, { description: 'Its rule or description, which using it posts.' })
  text!: string;

  @OptionalField(() => ActionKindEnum, 'What using it takes, if the rules say.')
  kind!: ActionKind | null;

  @OptionalField(() => DistanceEnum, 'How far it reaches, if the rules say.')
  range!: Distance | null;

  @OptionalField(() => Int, 'Null for something that never runs out.')
  usesLeft!: number | null;

  @OptionalField(() => TableAttack, 'Set if it attacks a target.')
  attack!: TableAttack | null;

  @Field(() => String, {
    name: 'healing',
    nullable: true,
    description: 'Set if it heals a target, such as 1d4.',
  })
  healingText?(@Root() { healing }: Action): string | null {
    return healing && formatDice(healing);
  }
}

@InputType({ description: 'Who does what, and to whom.' })
export class ActInput {
  @Field(() => ID, { description: 'The id of a TurnEntry that the caller controls.' })
  actorId!: string;

  @Field(() => ID, { description: "The id of one of that entry's actions." })
  actionId!: string;

  @OptionalField(() => [ID], 'The ids of up to 8 turn entries, for an attack or for healing.')
  targetIds?: string[] | null;

  @OptionalField(
    () => [Int],
    "Real dice: the actor's faces, then the damage's. The site rolls the defender's.",
  )
  faces?: number[] | null;

  @Field(() => Int, {
    defaultValue: 0,
    description: 'From -5 to 5, added to the total or to the pool.',
  })
  modifier!: number;
}

@InputType({ description: "A change to one of an outcome's results." })
export class ChangeOutcomeInput {
  @Field(() => Int, { defaultValue: 0, description: 'Which result, from 0.' })
  index!: number;

  @Field(() => Int, { defaultValue: 0, description: 'Added to its damage or healing.' })
  by!: number;

  @OptionalField(() => ID, 'Another TurnEntry to take it.')
  targetId?: string | null;
}
