import { toLocalInput } from '../../../lib/time/dates';
import type { SiteSettingsFragment, SiteSettingsInput } from './site-settings.generated';

export const BLANK_EVENT = {
  title: '',
  description: '',
  location: '',
  startsAt: '',
  registrationUrl: '',
  ticketUrl: '',
  isExample: false,
};

export interface SiteValues {
  chatInviteUrl: string;
  characterSheetUrl: string;
  socialLinks: { label: string; url: string }[];
  credits: { name: string; role: string }[];
  events: (typeof BLANK_EVENT)[];
}

export function siteValuesOf(settings: SiteSettingsFragment): SiteValues {
  return {
    chatInviteUrl: settings.chatInviteUrl ?? '',
    characterSheetUrl: settings.characterSheetUrl ?? '',
    socialLinks: settings.socialLinks.map(({ label, url }) => ({ label, url })),
    credits: settings.credits.map(({ name, role }) => ({ name, role })),
    events: settings.events.map((event) => ({
      title: event.title,
      description: event.description,
      location: event.location,
      startsAt: event.startsAt ? toLocalInput(event.startsAt) : '',
      registrationUrl: event.registrationUrl ?? '',
      ticketUrl: event.ticketUrl ?? '',
      isExample: event.isExample,
    })),
  };
}

export function siteInputOf({ events, ...values }: SiteValues): SiteSettingsInput {
  return {
    ...values,
    events: events.map((event) => ({
      ...event,
      startsAt: event.startsAt ? new Date(event.startsAt).toISOString() : null,
    })),
  };
}
