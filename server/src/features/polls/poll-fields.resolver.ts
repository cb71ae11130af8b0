import { Ctx, Extensions, FieldResolver, ID, Int, Resolver, Root } from 'type-graphql';
import { SESSION_DEFAULTS } from '../../../../rules/game-sessions';
import {
  answerOf,
  bestOption,
  countAnswers,
  POLL_LIMITS,
  type PollAnswer,
} from '../../../../rules/polls';
import { byName } from '../../../../rules/sheet/names';
import type { SignedInContext } from '../../platform/context';
import { loadUser } from '../accounts/user.loaders';
import { findGameSession } from '../game-sessions/access/find-game-session';
import { GameSession } from '../game-sessions/game-session.type';
import { findClashes } from '../game-sessions/series/clashes';
import { SessionReference } from '../game-sessions/series/series.type';
import { Poll, PollAnswerEnum, PollOption, PollPerson } from './poll.type';
import {
  hasAnswered,
  isOpen,
  loadPoll,
  peopleIdsOf,
  type AnsweredOption,
  type FullPoll,
} from './read-polls';

@Resolver(() => Poll)
export class PollFieldsResolver {
  @FieldResolver(() => String, { description: 'That of the session that it is for; may be empty.' })
  description(@Root() { details }: FullPoll): string {
    return details.description ?? '';
  }

  @FieldResolver(() => String, { description: 'Who asks.' })
  async hostName(
    @Ctx() context: SignedInContext,
    @Root() { creatorId }: FullPoll,
  ): Promise<string> {
    return (await loadUser(context, creatorId))?.displayName ?? '';
  }

  @Extensions({ maxLength: POLL_LIMITS.people })
  @FieldResolver(() => [PollPerson], {
    description: 'Everyone who is asked or has answered, by name.',
  })
  async people(@Ctx() context: SignedInContext, @Root() poll: FullPoll): Promise<PollPerson[]> {
    const users = await Promise.all(peopleIdsOf(poll).map((id) => loadUser(context, id)));
    return users
      .filter((user) => user !== null)
      .map(({ id, displayName }) => ({
        userId: id,
        name: displayName,
        isHost: poll.hostIds.includes(id),
        hasAnswered: hasAnswered(poll, id),
      }))
      .sort(byName);
  }

  @FieldResolver(() => Int, {
    description: 'How many people there are, counting those who have yet to follow its link.',
  })
  peopleCount(@Root() poll: FullPoll): number {
    const ids = peopleIdsOf(poll);
    const hostCount = ids.filter((id) => poll.hostIds.includes(id)).length;
    return Math.max(ids.length, hostCount + (poll.groupSize ?? 0));
  }

  @FieldResolver(() => ID, {
    nullable: true,
    description:
      'The date that most can make, then with most yeses, then the soonest. Null if nobody can make any.',
  })
  bestOptionId(@Root() { options, creatorId }: FullPoll): string | null {
    return bestOption(options, creatorId, new Date())?.id ?? null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether it still takes answers.' })
  isOpen(@Root() poll: FullPoll): boolean {
    return isOpen(poll);
  }

  @FieldResolver(() => GameSession, {
    nullable: true,
    description: 'What it booked, if the caller may see that.',
  })
  bookedSession(
    @Ctx() context: SignedInContext,
    @Root() { bookedSessionId }: FullPoll,
  ): Promise<GameSession | null> | null {
    return bookedSessionId ? findGameSession(context, bookedSessionId) : null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether the caller may book it now.' })
  viewerCanBook(@Ctx() { viewer }: SignedInContext, @Root() poll: FullPoll): boolean {
    return poll.hostIds.includes(viewer.id) && !poll.bookedSessionId;
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller may delete it, or one of its dates.',
  })
  viewerCanEdit(@Ctx() { viewer }: SignedInContext, @Root() poll: FullPoll): boolean {
    return poll.hostIds.includes(viewer.id);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller has answered for every date that is still ahead.',
  })
  viewerHasAnswered(@Ctx() { viewer }: SignedInContext, @Root() poll: FullPoll): boolean {
    return hasAnswered(poll, viewer.id);
  }
}

@Resolver(() => PollOption)
export class PollOptionResolver {
  @FieldResolver(() => Int, { description: 'How many said YES.' })
  yesCount(@Root() option: AnsweredOption): number {
    return countAnswers(option, 'YES');
  }

  @FieldResolver(() => Int, { description: 'How many said IF_NEED_BE.' })
  ifNeedBeCount(@Root() option: AnsweredOption): number {
    return countAnswers(option, 'IF_NEED_BE');
  }

  @FieldResolver(() => PollAnswerEnum, {
    nullable: true,
    description: "The caller's answer, if any.",
  })
  viewerAnswer(
    @Ctx() { viewer }: SignedInContext,
    @Root() option: AnsweredOption,
  ): PollAnswer | null {
    return answerOf(option, viewer.id) ?? null;
  }

  @FieldResolver(() => [SessionReference], {
    description: "Up to 8 of the caller's own unfinished sessions at the same time.",
  })
  async viewerClashes(
    @Ctx() context: SignedInContext,
    @Root() option: AnsweredOption,
  ): Promise<SessionReference[]> {
    const poll = await loadPoll(context, option.pollId);
    return findClashes(context, {
      id: poll?.bookedSessionId ?? poll?.gameSessionId ?? '',
      scheduledAt: option.startsAt,
      durationMinutes: poll?.details.durationMinutes ?? SESSION_DEFAULTS.durationMinutes,
    });
  }
}
