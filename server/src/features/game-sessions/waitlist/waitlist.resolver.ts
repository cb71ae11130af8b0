import { Ctx, Extensions, FieldResolver, Resolver, Root } from 'type-graphql';
import { can } from '../../../../../rules/access/session-roles';
import { isFinished, MAX_WAITING } from '../../../../../rules/game-sessions';
import { admitsLevel } from '../../../../../rules/seating';
import { asNamedOnSheet, scoreIn } from '../../../../../rules/sheet/skills';
import type { SignedInContext } from '../../../platform/context';
import { Reads } from '../../../platform/fast-paths/reads';
import { loadUser } from '../../accounts/user.loaders';
import { User } from '../../accounts/user.type';
import { loadSkills } from '../../catalog/catalog.loaders';
import { Skill } from '../../catalog/skill.type';
import { loadCharacter } from '../../characters/character.loaders';
import { whyNotWait } from '../access/game-session.policy';
import { GameSession } from '../game-session.type';
import type { SessionWithRoster } from '../records/session-with-roster';
import type { WaitlistEntryEntity } from '../records/waitlist-entry.entity';
import { requestsOf, waitlistOf } from '../roster/waitlist';
import { WaitlistEntry } from './waitlist.type';

/** Adds each entry's position. Returns no entries for a finished session. */
function withPositions(
  session: SessionWithRoster,
  entries: WaitlistEntryEntity[],
): WaitlistEntry[] {
  if (isFinished(session.status)) return [];
  return entries.map((entry, index) => ({
    ...entry,
    position: index + 1,
    isInLevelRange: admitsLevel(session, entry.characterLevel),
  }));
}

@Resolver(() => WaitlistEntry)
export class WaitlistEntryResolver {
  @FieldResolver(() => User, { nullable: true, description: 'Who is waiting.' })
  player(@Ctx() context: SignedInContext, @Root() entry: WaitlistEntry): Promise<User | null> {
    return loadUser(context, entry.playerId);
  }
}

@Resolver(() => GameSession)
export class WaitlistResolver {
  @Extensions({ maxLength: MAX_WAITING })
  @FieldResolver(() => [WaitlistEntry], { description: 'First in line first; at most 50.' })
  waitlist(@Root() session: SessionWithRoster): WaitlistEntry[] {
    return withPositions(session, waitlistOf(session));
  }

  @Extensions({ maxLength: MAX_WAITING })
  @FieldResolver(() => [WaitlistEntry], {
    description: 'Those who wait for approval. Empty except for those who may edit the session.',
  })
  requests(
    @Ctx() { viewer }: SignedInContext,
    @Root() session: SessionWithRoster,
  ): WaitlistEntry[] {
    return can(viewer, 'edit', session) ? withPositions(session, requestsOf(session)) : [];
  }

  @Reads<SessionWithRoster>('waiting', 'status', 'minLevel', 'maxLevel')
  @FieldResolver(() => WaitlistEntry, {
    nullable: true,
    description: "The caller's place in line or request, if any.",
  })
  viewerWaitlistEntry(
    @Ctx() { viewer }: SignedInContext,
    @Root() session: SessionWithRoster,
  ): WaitlistEntry | null {
    const entries = [waitlistOf(session), requestsOf(session)].flatMap((list) =>
      withPositions(session, list),
    );
    return entries.find(({ playerId }) => playerId === viewer.id) ?? null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether joinWaitlist would take the caller now.' })
  viewerCanWait(@Ctx() { viewer }: SignedInContext, @Root() session: SessionWithRoster): boolean {
    return !whyNotWait(session, viewer.id);
  }

  @FieldResolver(() => [Skill], { description: 'The skills that no seated character has.' })
  async missingSkills(
    @Ctx() context: SignedInContext,
    @Root() session: SessionWithRoster,
  ): Promise<Skill[]> {
    const ids = session.seats.flatMap(({ characterId }) => characterId ?? []);
    const [skills, party] = await Promise.all([
      loadSkills(context),
      Promise.all(ids.map((id) => loadCharacter(context, id))),
    ]);
    const covered = party.flatMap((character) => {
      const scores = character?.skills ?? [];
      return asNamedOnSheet(skills, scores).filter(({ name }) => scoreIn(scores, name) > 0);
    });
    return skills.filter((skill) => !covered.some(({ id }) => id === skill.id));
  }
}
