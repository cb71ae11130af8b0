import { isFinished } from '../../../../rules/game-sessions';
import { DEFAULT_LANGUAGE } from '../../../../rules/languages';
import { siteUrl, type Config } from '../../platform/config';
import type { Services } from '../../platform/context';
import { JobKind } from '../../platform/jobs/job-queue';
import { translator } from '../../platform/translations';
import { UserEntity } from '../accounts/user.entity';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';
import { WebhookEntity } from './webhook.entity';

export interface Post {
  gameSessionId: string;
  kind: 'new' | 'changed' | 'cancelled' | 'full' | 'soon';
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

const TIMEOUT_MS = 10_000;
const MAX_WAIT_SECONDS = 3600;
const SUPPRESS_EMBEDS = 4;

/** Escapes all punctuation, so that Discord shows it literally and not as formatting. */
function asPlainText(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

function isStillTrue(kind: Post['kind'], session: GameSessionEntity): boolean {
  if (isFinished(session.status)) return false;
  if (kind === 'full') return session.seatsTaken === session.maxPlayers;
  if (kind === 'soon') return session.remindersSent > 1 && session.scheduledAt > new Date();
  return true;
}

async function readPostDetails(
  { db }: Services,
  { gameSessionId, kind }: Post,
): Promise<PostDetails | null> {
  const webhook = await db.manager.findOneBy(WebhookEntity, { gameSessionId, isBroken: false });
  const session = await db.manager.findOneBy(GameSessionEntity, { id: gameSessionId });
  return webhook && session && isStillTrue(kind, session)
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

function send({ discordStandIn }: Config, address: string, content: string): Promise<Response> {
  const { origin, pathname, search } = new URL(address);
  const url = new URL(pathname + search, discordStandIn ?? origin);
  url.searchParams.set('wait', 'true');
  return fetch(url, {
    method: 'POST',
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
  });
}

async function secondsToWait(response: Response): Promise<number> {
  const body = (await response.json().catch(() => null)) as { retry_after?: unknown } | null;
  const seconds = Number(body?.retry_after ?? response.headers.get('Retry-After'));
  return seconds > 0 ? Math.min(seconds, MAX_WAIT_SECONDS) : 60;
}

export async function sendDiscordPost(services: Services, post: Post): Promise<void> {
  const { db, jobs, config } = services;
  const details = post.copy ?? (await readPostDetails(services, post));
  if (!details) return;

  const response = await send(config, details.url, await contentOf(services, post, details));
  if (response.status === 429) {
    const delaySeconds = await secondsToWait(response);
    return db.transaction((transaction) =>
      jobs.enqueueAll(transaction, discordPost, [post], { delaySeconds }),
    );
  }
  await response.body?.cancel();
  if (response.status >= 500) throw new Error(`Discord answered ${response.status}.`);
  // Any other failure, including a redirect, would only happen again on a retry.
  if (!response.ok)
    await db.manager.update(WebhookEntity, { url: details.url }, { isBroken: true });
}
