// Mechanics are read and written in one shape, so the same fields make an object and an input.
import { Field, InputType, Int, ObjectType } from 'type-graphql';
import type { Difficulty } from '../../../../../rules/dice/rolls';
import type {
  Adjusted,
  Branch,
  Duration,
  Gate,
  Mark,
  Mechanics,
  Modified,
  Override,
  UseLimit,
} from '../../../../../rules/mechanics';
import type { Distance } from '../../../../../rules/play';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { DifficultyEnum, DistanceEnum, MarkEnum } from './game.enums';
import {
  AdjustedEnum,
  BranchEnum,
  DurationEnum,
  GateKindEnum,
  LimitEnum,
  ModifiedEnum,
  OverrideEnum,
  TargetEnum,
  TriggerEnum,
} from './mechanics.enums';

const GATE = { description: 'The roll that decides which effects happen.' };
const EFFECT = {
  description: 'One result. It has exactly one of adjust, modify, mark, clear and override.',
};
const MECHANICS = { description: 'What an ability, a feature or an item does at the table.' };

@ObjectType('MechanicsGate', GATE)
@InputType('MechanicsGateInput', GATE)
class GateFields {
  @Field(() => GateKindEnum, { description: 'What it is rolled against.' })
  kind!: Gate['kind'];

  @Field(() => String, { description: 'The name of the skill that the actor rolls.' })
  skill!: string;

  @OptionalField(() => String, "The defender's skill in a contest; null for the same skill.")
  against?: string | null;

  @OptionalField(() => DifficultyEnum, "A check's difficulty; null for normal.")
  difficulty?: Difficulty | null;
}

@ObjectType('MechanicsEffect', EFFECT)
@InputType('MechanicsEffectInput', EFFECT)
class EffectFields {
  @OptionalField(() => AdjustedEnum, 'Changes this number at once.')
  adjust?: Adjusted | null;

  @OptionalField(() => ModifiedEnum, 'Gives a bonus or a penalty to this.')
  modify?: Modified | null;

  @OptionalField(() => MarkEnum, 'Gives this mark.')
  mark?: Mark | null;

  @OptionalField(() => MarkEnum, 'Takes this mark away.')
  clear?: Mark | null;

  @OptionalField(() => OverrideEnum, 'Changes a roll or a hit in this way.')
  override?: Override | null;

  @OptionalField(
    () => String,
    'The amount, such as 2 or -2. For adjust it can be dice, such as -1d4.',
  )
  by?: string | null;

  @OptionalField(() => Int, 'Multiplies an adjustment, as in 1d8 × 10.')
  times?: number | null;

  @OptionalField(() => Boolean, 'Whether lost HP that downs a character gives spiritual harm.')
  isSpiritual?: boolean | null;

  @OptionalField(() => BranchEnum, 'How the roll must go; null for either way.')
  when?: Branch | null;

  @OptionalField(() => Boolean, 'Whether the actor gets it, although there is a target.')
  toSelf?: boolean | null;

  @OptionalField(() => DurationEnum, 'How long it lasts; null for until it is cleared.')
  until?: Duration | null;

  @OptionalField(() => [String], 'The names of the skills whose rolls it counts for; null for all.')
  skills?: string[] | null;

  @OptionalField(() => Boolean, 'Whether it counts only for attacks.')
  onlyAttacks?: boolean | null;

  @OptionalField(() => String, 'The name of the skill that USE_SKILL rolls.')
  skill?: string | null;

  @OptionalField(() => String, 'A sentence that whoever rolls must tick for it to count.')
  condition?: string | null;
}

@ObjectType()
@InputType('MechanicsInput', MECHANICS)
export class MechanicsFields {
  @OptionalField(() => TriggerEnum, 'When the effects happen; null for on use.')
  trigger?: Mechanics['trigger'] | null;

  @OptionalField(() => TargetEnum, 'Who gets the effects; null for the actor.')
  target?: Mechanics['target'] | null;

  @OptionalField(() => DistanceEnum, 'How far away a target can be; null for any distance.')
  range?: Distance | null;

  @OptionalField(() => LimitEnum, 'How often it can be used; null for no limit.')
  limit?: UseLimit | null;

  @OptionalField(() => GateFields, 'The roll that a use makes, if any.')
  gate?: GateFields | null;

  @OptionalField(() => [EffectFields], 'What happens; null for nothing but the text.')
  effects?: EffectFields[] | null;
}

/** This is a class of its own, so that `summary` is not a field of the input too. */
@ObjectType('Mechanics', MECHANICS)
export class MechanicsType extends MechanicsFields {}

/** Declares the `mechanics` of an input. `text` names the fields that they stand for. */
export function MechanicsField(text: string): PropertyDecorator {
  return OptionalField(
    () => MechanicsFields,
    `What it does at the table; null for prose alone. If omitted, the stored mechanics last until a change to ${text}.`,
  );
}
