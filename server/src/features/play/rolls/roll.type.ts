import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Degree, Difficulty, Outcome } from '../../../../../rules/dice/rolls';
import type { Part } from '../../../../../rules/effects/parts';
import type { DiceSystem } from '../../../../../rules/game-sessions';
import { ConnectionOf } from '../../../platform/graphql/connection';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { Payload } from '../../../platform/graphql/payload';
import { DifficultyEnum } from '../../catalog/mechanics/game.enums';
import { DiceSystemEnum } from '../../game-sessions/game-session.enums';
import { FeedEntry } from '../../messages/feed-entry.type';
import { RollPart } from './roll-part.type';

const DegreeEnum = defineEnum<Degree>('Degree', 'How well a d6 pool went.', {
  failure: 'No successes.',
  partial: 'One.',
  complete: 'Two.',
  critical: 'Three or more.',
});

@ObjectType({ description: 'How the dice fell.' })
export class RollOutcome implements Outcome {
  @Field(() => [Int], { description: 'The faces that count.' })
  faces!: number[];

  @OptionalField(() => Int, 'The face that a trained skill rolled again.')
  discardedFace!: number | null;

  @OptionalField(() => [Int], 'The faces that a roll such as 4d6kh3 left out.')
  droppedFaces?: number[];

  @Field(() => Int, { description: 'A sum, or for a pool, a count of successes.' })
  total!: number;

  @Field(() => [Int], { description: "The defender's faces, in a contest." })
  opposingFaces!: number[];

  @OptionalField(() => Int, "The defender's total, in a contest. A tie is theirs.")
  opposingTotal!: number | null;

  @OptionalField(() => Boolean, 'Null for plain dice.')
  isSuccess!: boolean | null;

  @OptionalField(() => DegreeEnum, "For a pool's check.")
  degree!: Degree | null;
}

@ObjectType({ description: 'A roll of plain dice, a check or a contest.', implements: FeedEntry })
export class Roll extends FeedEntry {
  @Field(() => String, { description: 'The skill, weapon or dice; may be empty.' })
  label!: string;

  @OptionalField(() => String, 'The character that it was for.')
  characterName!: string | null;

  @Field(() => RollOutcome, { description: 'How the dice fell.' })
  outcome!: Outcome;

  @Field(() => [RollPart], { description: "What made up a character's bonus or pool." })
  parts!: Part[];

  @OptionalField(() => Int, "A weapon's damage, on a hit.")
  damage!: number | null;

  @Field(() => Boolean, { description: 'Whether only the game master can see it.' })
  isSecret!: boolean;

  @OptionalField(() => ID, 'The roll that this one was made in the place of.')
  replacesId!: string | null;

  @Field(() => Boolean, { description: 'Whether the faces of real dice were typed in.' })
  isByHand!: boolean;
}

@ObjectType({ description: 'A page of rolls, the latest first.' })
export class RollConnection extends ConnectionOf(Roll) {}

@ObjectType({ description: 'The result of rolling.' })
export class RollPayload extends Payload {
  @OptionalField(() => Roll, 'The roll, on success.')
  roll?: Roll;
}

@InputType({ description: 'What to roll: dice, a skill, a weapon, or a score.' })
export class RollInput {
  @OptionalField(() => ID, 'The table to roll at. Without one, the roll is not kept.')
  gameSessionId?: string | null;

  @OptionalField(() => ID, "One of the caller's characters; at a table, the seated one.")
  characterId?: string | null;

  @OptionalField(
    () => String,
    'Such as 2d6+1, 1d8+1d6 or 4d6kh3: at most 20 dice, of 100 sides, and 99 added. Words after it become the label.',
  )
  dice?: string | null;

  @OptionalField(() => String, "The name of a skill, rolled with the character's numbers.")
  skill?: string | null;

  @OptionalField(() => ID, 'A weapon that the character carries. It needs `against`.')
  itemId?: string | null;

  @OptionalField(
    () => Int,
    "Without a character: a foe's bonus, or its number of d6. At a table, for the game master.",
  )
  score?: number | null;

  @OptionalField(() => String, 'What a roll of dice or of a score is for.')
  label?: string | null;

  @OptionalField(() => Int, "Makes it a contest: the defender's bonus, or their number of d6.")
  against?: number | null;

  @Field(() => DifficultyEnum, { defaultValue: 'normal', description: 'For a check.' })
  difficulty!: Difficulty;

  @Field(() => Int, {
    defaultValue: 0,
    description: 'From -5 to 5, added to the total or to the pool.',
  })
  modifier!: number;

  @Field(() => Boolean, { defaultValue: false, description: 'An ally adds 1, or one die.' })
  isHelped!: boolean;

  @OptionalField(() => [String], "Those of a preview's conditions that hold.")
  ticked?: string[] | null;

  @Field(() => Boolean, { defaultValue: false, description: 'For the game master.' })
  isSecret!: boolean;

  @OptionalField(() => [Int], "Real dice: the roller's own faces. The site rolls any others.")
  faces?: number[] | null;

  @Field(() => DiceSystemEnum, { defaultValue: 'D8', description: 'Away from a table.' })
  diceSystem!: DiceSystem;
}
