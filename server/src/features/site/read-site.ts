import type { Context } from '../../platform/context';
import { defineLoader } from '../../platform/loaders';
import { SiteSettingsEntity, type StoredEvent } from './site-settings.entity';
import type { CommunityEvent, Site } from './site.type';

/** An event stays listed while it may still be going on. */
const LISTED_AFTER_START_MS = 86_400_000;

/** The table has one row, so any key finds it. The loader reads it once for a whole request. */
const loadSettings = defineLoader((manager) => manager.find(SiteSettingsEntity));

export async function readSite(context: Context): Promise<Site> {
  const settings = await loadSettings(context, 'the only row');
  const listedSince = Date.now() - LISTED_AFTER_START_MS;
  return {
    offersGoogleSignIn: context.config.google !== undefined,
    sendsMail: context.config.smtpUrl !== undefined,
    chatInviteUrl: webAddress(settings.chatInviteUrl),
    characterSheetUrl: webAddress(settings.characterSheetUrl),
    socialLinks: settings.socialLinks.filter(({ url }) => webAddress(url)),
    credits: settings.credits,
    upcomingEvents: settings.events
      .map(toEvent)
      .filter((event) => startOf(event) > listedSince)
      .sort((a, b) => startOf(a) - startOf(b)),
  };
}

/** Allows only http(s) URLs as links, in case another kind got into the database. */
function webAddress(url: string | null): string | null {
  return url && /^https?:\/\//i.test(url) ? url : null;
}

export function toEvent(stored: StoredEvent): CommunityEvent {
  return {
    ...stored,
    startsAt: stored.startsAt ? new Date(stored.startsAt) : null,
    registrationUrl: webAddress(stored.registrationUrl),
    ticketUrl: webAddress(stored.ticketUrl),
  };
}

/** An event without a date is listed last, and never expires. */
function startOf({ startsAt }: CommunityEvent): number {
  return startsAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
}
