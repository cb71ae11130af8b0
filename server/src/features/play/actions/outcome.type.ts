import { Ctx, Field, ID, Int, ObjectType, Root } from 'type-graphql';
import type { Outcome as Contest } from '../../../../../rules/dice/rolls';
import type { Attack } from '../../../../../rules/effects/actions';
import type { Warning } from '../../../../../rules/effects/warnings';
import type { SignedInContext } from '../../../platform/context';
import { defineEnum } from '../../../platform/graphql/enums';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { loadTranslator } from '../../accounts/user.loaders';
import { FeedEntry } from '../../messages/feed-entry.type';
import type { OutcomeContent } from '../entries/entry-content';
import { textOfEntry } from '../entries/entry-text';
import { RollOutcome } from '../rolls/roll.type';
import { canReroll } from './act';
import { TableAttack } from './action.type';
import { isWaiting, type OutcomeEntry } from './apply-outcome';

type Status = Exclude<OutcomeContent['status'], 'OPEN'> | 'WAITING' | 'NO_EFFECT';

const StatusEnum = defineEnum<Status>('OutcomeStatus', 'What has become of an outcome.', {
  WAITING: 'The game master has yet to apply or dismiss it.',
  NO_EFFECT: 'It changes no number, as after a miss.',
  APPLIED: 'Its changes have been made.',
  DISMISSED: 'The game master set it aside.',
  REROLLED: 'A later outcome took its place.',
});

const WarningEnum = defineEnum<Warning>('ActionWarning', 'A rule that the game master may waive.', {
  OUT_OF_TURN: "It was not the actor's turn.",
  OUT_OF_RANGE: 'A target was too far away.',
  SPENT: 'It had no uses left.',
  DOWN: 'The actor was at 0 HP.',
});

@ObjectType({ description: 'A character or a foe, as it was named when an entry was made.' })
export class Participant {
  @Field(() => ID, { description: 'The id of its TurnEntry, which may have left.' })
  id!: string;

  @Field(() => String, { description: 'Its name.' })
  name!: string;
}

@ObjectType({ description: 'What an action does to one target.' })
class OutcomeResult {
  @Field(() => Participant, { description: 'Who takes it.' })
  target!: Participant;

  @OptionalField(() => RollOutcome, "How an attack's dice fell.")
  contest!: Contest | null;

  @Field(() => [Int], { description: 'The faces of the damage or healing dice.' })
  amountFaces!: number[];

  @Field(() => Int, { description: "The change to the target's HP. Damage is negative." })
  hp!: number;
}

@ObjectType({ description: 'What came of an action.', implements: FeedEntry })
export class Outcome {
  @Field(() => String, { description: "What happened, as plain text in the caller's language." })
  async text(@Ctx() context: SignedInContext, @Root() entry: OutcomeEntry): Promise<string> {
    return textOfEntry(await loadTranslator(context), entry.content);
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
    return content.action.name || (await loadTranslator(context))('feed.unarmed');
  }

  @Field(() => String, { description: 'Its rule or description.' })
  actionText(@Root() { content }: OutcomeEntry): string {
    return content.action.text;
  }

  @Field(() => TableAttack, {
    nullable: true,
    description: 'The numbers that an attack was rolled with.',
  })
  attack(@Root() { content }: OutcomeEntry): Attack | null {
    return content.action.attack;
  }

  @Field(() => Int, { description: 'What was added to the total or to the pool.' })
  modifier(@Root() { content }: OutcomeEntry): number {
    return content.terms.modifier;
  }

  @Field(() => Boolean, { description: 'Whether it used d6 pools, whose totals are successes.' })
  countsSuccesses(@Root() { content }: OutcomeEntry): boolean {
    return content.terms.system === 'D6_POOL';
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

  @Field(() => [OutcomeResult], { description: 'One for each target.' })
  results(@Root() { content }: OutcomeEntry): OutcomeResult[] {
    return content.results;
  }

  @Field(() => Boolean, { description: 'Whether rerollOutcome may take it.' })
  viewerCanReroll(@Ctx() { viewer }: SignedInContext, @Root() entry: OutcomeEntry): boolean {
    return canReroll(entry, viewer.id);
  }
}
