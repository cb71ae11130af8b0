import { DURATION_LIMITS, isOver } from '../../../../rules/game-sessions';
import { DEFAULT_LANGUAGE } from '../../../../rules/languages';
import { siteUrl } from '../../platform/config';
import type { Services } from '../../platform/context';
import { JobKind } from '../../platform/jobs/job-queue';
import { shorten } from '../../platform/shorten';
import { translator } from '../../platform/translations';
import { UserEntity } from '../accounts/user.entity';
import type { GameSessionEntity } from '../game-sessions/records/game-session.entity';
import { readSessions } from '../game-sessions/records/session-with-roster';
import { postToWebhook } from './discord-api';
import { readWebhooks, webhookAmong, webhookOwnerIdsOf } from './find-webhook';
import { WebhookEntity } from './webhook.entity';

export interface Post {
  gameSessionId: string;
  kind: 'new' | 'changed' | 'cancelled' | 'reopened' | 'full' | 'soon';
  /** Only a cancellation has this, because its session may be deleted before the job runs. */
  copy?: PostDetails;
}

/** The webhook's URL, and the details of the session that the post shows. */
interface PostDetails {
  url: string;
  title: string;
  startSeconds: number;
  seatsTaken: number;
  maxPlayers: number;
  gameMasterId: string | null;
}

export function postDetailsOf(session: GameSessionEntity, url: string): PostDetails {
  const { title, scheduledAt, seatsTaken, maxPlayers, gameMasterId } = session;
  return {
    url,
    title,
    startSeconds: Math.floor(scheduledAt.getTime() / 1000),
    seatsTaken,
    maxPlayers,
    gameMasterId,
  };
}

export const discordPost = new JobKind<Post>('discordPost', 'discord');

/** Discord allows a thread's name 100 characters. */
const MAX_THREAD_NAME = 90;
const MAX_REASON = 200;

/** A cancellation that is this late, counted from the session's start, is no longer posted. */
const TOO_LATE_SECONDS = DURATION_LIMITS.max * 60;

/** Escapes all punctuation, so that Discord shows it literally and not as formatting. */
function asPlainText(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

function isStillTrue(kind: Post['kind'], session: GameSessionEntity): boolean {
  if (isOver(session, new Date())) return false;
  if (kind === 'full') return session.seatsTaken === session.maxPlayers;
  if (kind === 'soon') return session.remindersSent > 1 && session.scheduledAt > new Date();
  return true;
}

async function readPostDetails(
  { db }: Services,
  { gameSessionId, kind }: Post,
): Promise<PostDetails | null> {
  const [session] = await readSessions(db.manager, [gameSessionId]);
  const webhook =
    session && webhookAmong(await readWebhooks(db.manager, webhookOwnerIdsOf(session)), session);
  return webhook && !webhook.isBroken && isStillTrue(kind, session)
    ? postDetailsOf(session, webhook.url)
    : null;
}

/** The post always fits Discord's 2,000 characters: its only user text is a title of up to 150. */
async function contentOf(
  { db, config }: Services,
  { kind, gameSessionId }: Post,
  session: PostDetails,
): Promise<string> {
  const gameMaster = session.gameMasterId
    ? await db.manager.findOneBy(UserEntity, { id: session.gameMasterId })
    : null;
  const t = translator(gameMaster?.language ?? DEFAULT_LANGUAGE);
  return [
    t(`discord.${kind}`, { title: `**${asPlainText(session.title)}**` }),
    `<t:${session.startSeconds}:F>`,
    t('discord.seats', { taken: session.seatsTaken, max: session.maxPlayers }),
    `${siteUrl(config)}/sessions/${gameSessionId}`,
  ].join('\n');
}

/** Sends the later posts about a session, and about its series or campaign, to the thread that it started. */
async function keepThread(
  { db }: Services,
  gameSessionId: string,
  url: string,
  threadId: string,
): Promise<void> {
  await db.query(
    `UPDATE discord_webhooks SET url = url || '?thread_id=' || $3
     WHERE url = $2 AND strpos(url, '?') = 0 AND (
       campaign_id = (SELECT campaign_id FROM game_sessions WHERE id = $1) OR game_session_id IN (
         SELECT id FROM game_sessions
         WHERE id = $1 OR series_id = (SELECT series_id FROM game_sessions WHERE id = $1)
       )
     )`,
    [gameSessionId, url, threadId],
  );
}

export async function sendDiscordPost(services: Services, post: Post): Promise<void> {
  const { db, jobs, config } = services;
  if (post.copy && post.copy.startSeconds + TOO_LATE_SECONDS < Date.now() / 1000) return;
  const details = post.copy ?? (await readPostDetails(services, post));
  if (!details) return;
  const { url, title } = details;
  const content = await contentOf(services, post, details);

  let answer = await postToWebhook(config, url, { content });
  if (answer.kind === 'needsThread') {
    answer = await postToWebhook(config, url, {
      content,
      threadName: shorten(title, MAX_THREAD_NAME),
    });
    if (answer.kind === 'posted' && answer.channelId)
      await keepThread(services, post.gameSessionId, url, answer.channelId);
  }

  if (answer.kind === 'wait') {
    const delay = { delaySeconds: answer.seconds };
    await db.transaction((transaction) => jobs.enqueueAll(transaction, discordPost, [post], delay));
  } else if (answer.kind !== 'posted') {
    const refusal = answer.kind === 'refused' ? shorten(answer.reason, MAX_REASON) : null;
    await db.manager.update(WebhookEntity, { url }, { isBroken: true, refusal });
  }
}
