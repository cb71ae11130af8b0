import { registerEnumType } from 'type-graphql';
import type { Language } from '../../../../rules/languages';
import type { Context, Services } from '../../platform/context';
import type { Letter } from '../../platform/mail/render-letter';
import type { UserEntity } from '../accounts/user.entity';
import type { MailSetting } from './mail-settings';
import type { NotificationEntity } from './notification.entity';

export type MailContent = Pick<Letter, 'subject' | 'body' | 'action' | 'calendar'> & {
  /** An invitation tells an outsider nothing private, so it may go to an unverified address. */
  isInvitation?: boolean;
};

/** What a notification is about, and the details of the event that it stores. */
export interface NotificationDetails<Params> {
  subjectId: string | null;
  params: Params;
  reason?: string | null;
  /** Events with the same group in one `notify` call become one notification, about the first. */
  group?: string;
}

/** Defines one kind of notification. `Event` is the data that the sending code passes in. */
export interface NotificationKind<Event = never, Params extends object = object> {
  /** The name is stored, and is a value of the API's NotificationKind, so it must never change. */
  name: string;
  description: string;
  /** Returns the ids of the users to notify. `notify` skips the user who caused the event. */
  audience(event: Event): string[];
  detailsOf(event: Event): NotificationDetails<Params>;
  /** Returns the page that it leads to, or null if there is none. */
  pathOf(notification: NotificationEntity<Params>): string | null;
  /** Words it for API clients. The web app words most kinds itself, in the browser's time zone. */
  textOf(
    context: Context,
    notification: NotificationEntity<Params>,
    language: Language,
  ): Promise<string> | string;
  /** Merges later events about the same subject into one notification while it is unread. */
  gathers?: boolean;
  /** Hides who caused the event, for kinds where their name would mislead. */
  hidesActor?: boolean;
  /** A kind without `mail` appears only in the site's list of notifications. */
  mail?: {
    setting: MailSetting;
    /** Runs when the mail is due, which can be hours later. Returns null if it is out of date. */
    write(
      services: Services,
      notification: NotificationEntity<Params>,
      user: UserEntity,
    ): Promise<MailContent | null>;
  };
}

const kinds = new Map<string, NotificationKind>();

/** `defineNotificationKind` adds each kind's value, and must run before the schema is built. */
export const NotificationKindEnum: Record<string, string> = {};
const valuesConfig: Record<string, { description: string }> = {};
registerEnumType(NotificationKindEnum, {
  name: 'NotificationKind',
  description: 'What a user is being told.',
  valuesConfig,
});

/** Registers a kind of notification with the API and the mail job. */
export function defineNotificationKind<Event, Params extends object>(
  kind: NotificationKind<Event, Params>,
): NotificationKind<Event, Params> {
  const { name, description } = kind;
  if (kinds.has(name)) throw new Error(`The notification kind ${name} is declared twice.`);
  kinds.set(name, kind);
  NotificationKindEnum[name] = name;
  valuesConfig[name] = { description };
  return kind;
}

export function kindOf({ kind }: Pick<NotificationEntity, 'kind'>): NotificationKind {
  const found = kinds.get(kind);
  if (!found) throw new Error(`This release has no notification kind ${kind}.`);
  return found;
}
