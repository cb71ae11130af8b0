import { Ctx, Field, ID, InputType, Int, ObjectType, Root } from 'type-graphql';
import type { Difficulty } from '../../../../../rules/dice/rolls';
import { isAttack, type Action } from '../../../../../rules/effects/actions';
import { isDamage } from '../../../../../rules/effects/plan-action';
import type { Gate } from '../../../../../rules/mechanics';
import type { Distance } from '../../../../../rules/play';
import type { ActionKind } from '../../../../../rules/sheet/abilities';
import type { SignedInContext } from '../../../platform/context';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { loadTranslator } from '../../accounts/user.loaders';
import { ActionKindEnum } from '../../catalog/ability.type';
import { describeMechanics } from '../../catalog/mechanics/describe-mechanics';
import { DifficultyEnum, DistanceEnum } from '../../catalog/mechanics/game.enums';

export type ListedAction = Action & { usesLeft: number | null };

const SourceEnum = defineEnum<Action['source']>('ActionSource', 'Where an action comes from.', {
  ITEM: 'Something that the character carries.',
  ABILITY: 'One of its abilities.',
  FEATURE: 'A feature of its class, subclass or level.',
  MOVE: "One of a foe's moves.",
  UNARMED: 'Bare hands.',
  IMPROVISED: 'Whatever is to hand, used as a weapon.',
  HELP_UP: 'Getting someone up who is down.',
});

const TargetsEnum = defineEnum('ActionTargets', 'Whom an action is aimed at.', {
  NONE: 'Nobody but the actor.',
  ONE: 'One target, though the game master may allow more.',
  SEVERAL: 'Any number of targets.',
});

const RollKindEnum = defineEnum<Gate['kind']>('ActionRollKind', 'What an action rolls.', {
  CHECK: 'A check, once for all its targets.',
  CONTEST: "A contest against each target's skill.",
  ATTACK: "A contest against each target's Defence.",
});

@ObjectType({ description: 'The roll that decides what an action does.' })
class ActionRoll {
  @Field(() => RollKindEnum, { description: 'What kind of roll it is.' })
  kind!: Gate['kind'];

  @Field(() => String, { description: 'The skill that it rolls. It may be empty for a foe.' })
  skill!: string;

  @OptionalField(() => DifficultyEnum, 'Set for a check that is not normal.')
  difficulty?: Difficulty;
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

  @OptionalField(() => Int, 'Null for something that never runs out.')
  usesLeft!: number | null;

  @Field(() => DistanceEnum, { nullable: true, description: 'How far it reaches, if it says.' })
  range(@Root() { mechanics }: Action): Distance | undefined {
    return mechanics.range;
  }

  @Field(() => TargetsEnum, { description: 'Whom it is aimed at.' })
  targets(@Root() { mechanics }: Action): keyof typeof TargetsEnum {
    return mechanics.target ?? 'NONE';
  }

  @Field(() => ActionRoll, { nullable: true, description: 'Set if it makes a roll of a skill.' })
  roll(@Root() { mechanics }: Action): Gate | undefined {
    return mechanics.gate;
  }

  @Field(() => String, { nullable: true, description: "An attack's damage, such as 1d6." })
  damage(@Root() action: Action): string | undefined {
    const hit = action.mechanics.effects?.find((effect) => isDamage(effect) && !effect.toSelf);
    return isAttack(action) ? hit?.by?.slice(1) : undefined;
  }

  @Field(() => String, { nullable: true, description: 'The HP that it restores, such as 1d4.' })
  healing(@Root() { mechanics }: Action): string | undefined {
    return mechanics.effects?.find((effect) => effect.adjust === 'HP' && !isDamage(effect))?.by;
  }

  @Field(() => String, {
    nullable: true,
    description: "What the site does for it, in the caller's language. Null if it only posts text.",
  })
  async summary(@Ctx() context: SignedInContext, @Root() action: Action): Promise<string | null> {
    return describeMechanics(await loadTranslator(context), action.mechanics, action.name) || null;
  }
}

@InputType({ description: 'Who does what, and to whom.' })
export class ActInput {
  @Field(() => ID, { description: 'The id of a TurnEntry that the caller controls.' })
  actorId!: string;

  @Field(() => ID, { description: "The id of one of that entry's actions." })
  actionId!: string;

  @OptionalField(() => [ID], 'The ids of up to 16 turn entries, if the action has targets.')
  targetIds?: string[] | null;

  @OptionalField(
    () => Int,
    'In place of targetIds, for someone who has no token: their bonus, or their number of d6.',
  )
  against?: number | null;

  @OptionalField(() => DifficultyEnum, "For a check, in place of the action's own.")
  difficulty?: Difficulty | null;

  @OptionalField(() => [String], "Those of a preview's conditions that hold.")
  ticked?: string[] | null;

  @Field(() => Boolean, { defaultValue: false, description: 'An ally adds 1, or one die.' })
  isHelped!: boolean;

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

  @Field(() => Int, { defaultValue: 0, description: 'Added to the size of its amount.' })
  by!: number;

  @OptionalField(() => ID, 'Another TurnEntry to take it.')
  targetId?: string | null;
}
