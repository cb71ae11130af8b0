import { z } from 'zod';
import { type Config, siteUrl } from '../../platform/config';

/** Discord requires a version in the user agent. Raise it when these requests change. */
const CLIENT_VERSION = '1.0';
const TIMEOUT_MS = 10_000;
const MAX_WAIT_SECONDS = 3600;
const SUPPRESS_EMBEDS = 4;
const FORUM_NEEDS_THREAD = 220_001;

export interface Message {
  content: string;
  /** In a forum channel, this starts a thread. */
  threadName?: string;
}

export type Answer =
  | { kind: 'posted'; channelId?: string }
  | { kind: 'needsThread' }
  | { kind: 'wait'; seconds: number }
  | { kind: 'refused'; reason: string };

const answerBody = z.object({
  code: z.number().optional(),
  message: z.string().optional(),
  retry_after: z.coerce.number().optional(),
  channel_id: z
    .string()
    .regex(/^\d{1,25}$/)
    .optional(),
});

/** Posts to a webhook. It throws on a failure that may pass, so that the job is retried. */
export async function postToWebhook(
  config: Config,
  address: string,
  { content, threadName }: Message,
): Promise<Answer> {
  const { origin, pathname, search } = new URL(address);
  const url = new URL(pathname + search, config.discordStandIn ?? origin);
  url.searchParams.set('wait', 'true');
  const response = await fetch(url, {
    method: 'POST',
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
    headers: {
      'Content-Type': 'application/json',
      'User-Agent': `DiscordBot (${siteUrl(config)}, ${CLIENT_VERSION})`,
    },
    body: JSON.stringify({
      content,
      thread_name: threadName,
      allowed_mentions: { parse: [] },
      flags: SUPPRESS_EMBEDS,
    }),
  });
  return readAnswer(response);
}

async function readAnswer(response: Response): Promise<Answer> {
  const { ok, status, headers } = response;
  const body = answerBody.safeParse(await response.json().catch(() => null)).data;
  if (ok) return { kind: 'posted', channelId: body?.channel_id };
  if (status === 429) {
    const seconds = body?.retry_after ?? Number(headers.get('Retry-After'));
    return { kind: 'wait', seconds: seconds > 0 ? Math.min(seconds, MAX_WAIT_SECONDS) : 60 };
  }
  // A 403 that is not JSON comes from the firewall in front of Discord, which relents.
  if (status >= 500 || (status === 403 && !body)) throw new Error(`Discord answered ${status}.`);
  if (body?.code === FORUM_NEEDS_THREAD) return { kind: 'needsThread' };
  return { kind: 'refused', reason: body?.message ?? `HTTP ${status}` };
}
