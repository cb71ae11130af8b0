import { createHash } from 'node:crypto';
import { Any } from 'typeorm';
import { z } from 'zod';
import { can } from '../../../../../rules/access/session-roles';
import { isFinished, TOPIC_LIMITS } from '../../../../../rules/game-sessions';
import { LANGUAGES, type Language } from '../../../../../rules/languages';
import { compareText } from '../../../../../rules/text';
import type { SignedInContext } from '../../../platform/context';
import { rowLoader } from '../../../platform/loaders';
import { translator } from '../../../platform/translations';
import { line, listOf, parseInput } from '../../../platform/validation';
import { loadUser } from '../../accounts/user.loaders';
import { readLaterSessions } from '../records/following-sessions';
import { GameSessionEntity } from '../records/game-session.entity';
import { SeatEntity } from '../records/seat.entity';
import { rereadSession, type SessionWithRoster } from '../records/session-with-roster';
import { lockOwnSeat } from '../roster/own-seat';

const GENERAL_TOPICS = [
  'harmToChildren',
  'harmToAnimals',
  'sexualViolence',
  'torture',
  'suicide',
  'gore',
  'spiders',
  'drowning',
  'domesticAbuse',
  'racism',
  'illness',
  'addiction',
] as const;

const MS_PER_HOUR = 3_600_000;

const topicsSchema = z.object({
  topics: listOf(line(TOPIC_LIMITS.length), TOPIC_LIMITS.perPlayer),
});

const loadSeed = rowLoader((manager, ids) =>
  manager.find(GameSessionEntity, {
    select: { id: true, topicsSeed: true },
    where: { id: Any(ids) },
  }),
);

export function generalTopics(language: Language): string[] {
  const t = translator(language);
  return GENERAL_TOPICS.map((topic) => t(`topics.${topic}`));
}

/** Publishes no update, because its timing would tell the game master who changed their topics. */
export function setAvoidedTopics(
  context: SignedInContext,
  id: string,
  typedTopics: string[],
): Promise<SessionWithRoster> {
  return context.db.transaction(async (transaction) => {
    const { topics } = parseInput(topicsSchema, { topics: typedTopics });
    const session = await lockOwnSeat(transaction, context, id);
    const following = await readLaterSessions(transaction, session);
    const ids = [session, ...following].map((each) => each.id);
    await transaction.update(
      SeatEntity,
      { gameSessionId: Any(ids), playerId: context.viewer.id },
      { avoidedTopics: [...new Set(topics.filter(Boolean))] },
    );
    return rereadSession(transaction, id);
  });
}

export function topicsShownAt({ scheduledAt }: SessionWithRoster): Date {
  return new Date(scheduledAt.getTime() - TOPIC_LIMITS.shownHoursBefore * MS_PER_HOUR);
}

/**
 * Returns the players' topics mixed with a few general ones. All are put in lower case or the
 * standard wording, and sorted, so that the game master cannot tell which came from players.
 */
export async function mergedTopics(
  context: SignedInContext,
  session: SessionWithRoster,
): Promise<string[] | null> {
  const isDue =
    session.status === 'ACTIVE' ||
    (!isFinished(session.status) && topicsShownAt(session) <= new Date());
  if (!can(context.viewer, 'seeTopics', session) || !isDue) return null;

  const [gameMaster, stored] = await Promise.all([
    loadUser(context, context.viewer.id),
    loadSeed(context, session.id),
  ]);
  if (!gameMaster || !stored?.topicsSeed) return null;
  const general = generalTopics(gameMaster.language);
  const inOwnLanguage = new Map(
    LANGUAGES.flatMap((language) =>
      generalTopics(language).map((topic, index) => [topic.toLowerCase(), general[index]]),
    ),
  );

  const topics = [
    ...session.seats.flatMap((seat) => seat.avoidedTopics),
    ...pickSeeded(general, stored.topicsSeed),
  ].map((topic) => inOwnLanguage.get(topic.toLowerCase()) ?? topic.toLowerCase());
  return [...new Set(topics)].sort(compareText);
}

/**
 * Picks three to five topics. The same seed always picks the same ones, or the game master could
 * spot the players' topics by looking twice.
 */
function pickSeeded(topics: string[], seed: string): string[] {
  const draws = createHash('sha256').update(seed).digest();
  const count = 3 + (draws.readUInt8(topics.length) % 3);
  return topics
    .map((topic, index) => ({ topic, draw: draws.readUInt8(index) }))
    .sort((a, b) => a.draw - b.draw)
    .slice(0, count)
    .map(({ topic }) => topic);
}
