import { Ctx, Field, ID, Int, ObjectType, Root } from 'type-graphql';
import type { Outcome as Dice } from '../../../../../rules/dice/rolls';
import type { Part } from '../../../../../rules/effects/parts';
import { changesHit } from '../../../../../rules/effects/plan-action';
import type { Warning } from '../../../../../rules/effects/warnings';
import type { SignedInContext } from '../../../platform/context';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { loadTranslator } from '../../accounts/user.loaders';
import { FeedEntry } from '../../messages/feed-entry.type';
import type { OutcomeContent } from '../entries/entry-content';
import { nameOfAction, textOfChange, textOfOutcome } from '../entries/outcome-text';
import { RollPart } from '../rolls/roll-part.type';
import { RollOutcome } from '../rolls/roll.type';
import { canReroll } from './act';
import { changesIn, isWaiting, type OutcomeEntry } from './apply-changes';
import { isPayment } from './apply-outcome';
import { WarningEnum } from './preview.type';

type Status = Exclude<OutcomeContent['status'], 'OPEN'> | 'WAITING' | 'NO_EFFECT';

const StatusEnum = defineEnum<Status>('OutcomeStatus', 'What has become of an outcome.', {
  WAITING: 'The game master has yet to apply or dismiss it.',
  NO_EFFECT: 'It changes nothing, as after a miss.',
  APPLIED: 'Its changes have been made.',
  DISMISSED: 'The game master set it aside.',
  REROLLED: 'A later outcome took its place.',
});

@ObjectType({ description: 'A character or a foe, as it was named when an entry was made.' })
export class Participant {
  @Field(() => ID, { description: 'The id of its TurnEntry, which may have left.' })
  id!: string;

  @Field(() => String, { description: 'Its name.' })
  name!: string;
}

@ObjectType({ description: 'A check, or a contest with one defender, that an action made.' })
class OutcomeRoll {
  @Field(() => RollOutcome, { description: 'How the dice fell.' })
  dice!: Dice;

  @Field(() => Boolean, { description: 'Whether it used d6 pools, whose totals are successes.' })
  countsSuccesses!: boolean;

  @OptionalField(() => Int, 'What a check had to reach.')
  target!: number | null;

  @Field(() => [RollPart], { description: "What made up the actor's bonus or pool." })
  parts!: Part[];

  @Field(() => [RollPart], { description: "What made up the defender's." })
  opposingParts!: Part[];

  @Field(() => [String], { description: 'The abilities that changed the dice or the difficulty.' })
  overriddenBy!: string[];
}

@ObjectType({ description: 'One thing that an action does to one character or foe.' })
class OutcomeResult {
  @Field(() => Participant, { description: 'Who takes it.' })
  target!: Participant;

  @Field(() => String, { description: 'Such as "−3 HP", in the caller\'s language.' })
  text!: string;

  @OptionalField(() => Int, 'What it adds to a number, so damage is negative. Null if it lasts.')
  amount!: number | null;

  @Field(() => [Int], { description: "The faces of the amount's dice." })
  faces!: number[];

  @Field(() => [RollPart], { description: 'What was added to those dice.' })
  parts!: Part[];

  @Field(() => Boolean, { description: 'Whether changeOutcome may take it.' })
  isChangeable!: boolean;
}

@ObjectType({ description: 'What came of an action.', implements: FeedEntry })
export class Outcome {
  @Field(() => String, { description: "What happened, as plain text in the caller's language." })
  async text(@Ctx() context: SignedInContext, @Root() entry: OutcomeEntry): Promise<string> {
    return textOfOutcome(await loadTranslator(context), entry.content);
  }

  @Field(() => StatusEnum, { description: 'What has become of it.' })
  status(@Root() { content }: OutcomeEntry): Status {
    if (content.status !== 'OPEN') return content.status;
    return isWaiting(content) ? 'WAITING' : 'NO_EFFECT';
  }

  @Field(() => Participant, { description: 'Who acted.' })
  actor(@Root() { content }: OutcomeEntry): Participant {
    return content.actor;
  }

  @Field(() => String, { description: "The name of the actor's emblem." })
  emblem(@Root() { content }: OutcomeEntry): string {
    return content.actor.emblem;
  }

  @Field(() => String, { description: 'What they used.' })
  async actionName(
    @Ctx() context: SignedInContext,
    @Root() { content }: OutcomeEntry,
  ): Promise<string> {
    return nameOfAction(await loadTranslator(context), content.action);
  }

  @Field(() => String, { description: 'Its rule or description.' })
  actionText(@Root() { content }: OutcomeEntry): string {
    return content.action.text;
  }

  @Field(() => Boolean, { description: "Whether it was rolled against a target's Defence." })
  isAttack(@Root() { content }: OutcomeEntry): boolean {
    return content.action.isAttack;
  }

  @Field(() => Boolean, { description: 'Whether the faces of real dice were typed in.' })
  isByHand(@Root() { content }: OutcomeEntry): boolean {
    return content.isByHand;
  }

  @Field(() => Boolean, {
    description: 'Whether only the game master can see it, as for a hidden foe.',
  })
  isSecret!: boolean;

  @Field(() => [WarningEnum], { description: 'What the rules had against it.' })
  warnings(@Root() { content }: OutcomeEntry): Warning[] {
    return content.warnings;
  }

  @Field(() => [OutcomeRoll], { description: 'One check, or one contest for each target.' })
  rolls(@Root() { content }: OutcomeEntry): OutcomeRoll[] {
    return content.steps.flatMap(({ attempt }, index) => {
      const dice = content.rolls[index];
      if (!attempt || !dice) return [];
      const { plan, ...parts } = attempt;
      const target = 'target' in plan ? plan.target : null;
      return { ...parts, dice, target, countsSuccesses: 'size' in plan };
    });
  }

  @Field(() => [OutcomeResult], { description: 'What applying it does, after any reactions.' })
  async results(
    @Ctx() context: SignedInContext,
    @Root() { content }: OutcomeEntry,
  ): Promise<OutcomeResult[]> {
    const t = await loadTranslator(context);
    return changesIn(content).map((change) => ({
      ...change,
      text: textOfChange(t, content, change),
      amount: change.effect.adjust ? change.amount : null,
      isChangeable: !isPayment(change) && !(content.answers && changesHit(change.effect)),
    }));
  }

  @Field(() => Boolean, { description: 'Whether rerollOutcome may take it.' })
  viewerCanReroll(@Ctx() { viewer }: SignedInContext, @Root() entry: OutcomeEntry): boolean {
    return canReroll(entry, viewer.id);
  }
}
