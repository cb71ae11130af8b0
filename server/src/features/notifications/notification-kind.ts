import { registerEnumType } from 'type-graphql';
import type { Services } from '../../platform/context';
import type { Letter } from '../../platform/mail/render-letter';
import type { UserEntity } from '../accounts/user.entity';
import type { MailSetting } from './mail-settings';
import type { NotificationEntity } from './notification.entity';

export type MailContent = Pick<Letter, 'subject' | 'body' | 'action'> & {
  /** An invitation tells an outsider nothing private, so it may go to an unverified address. */
  isInvitation?: boolean;
};

/** What a notification is about, and what it must remember of the event. */
export interface NotificationDetails<Params> {
  subjectId: string | null;
  params: Params;
  reason?: string | null;
  /** Events of one group that are sent together become one notification, about the first. */
  group?: string;
}

/** Everything about one kind of notification. `Event` is whatever its sender has at hand. */
export interface NotificationKind<Event = never, Params extends object = object> {
  /** It is stored, and is a value of the API's NotificationKind, so it must never change. */
  name: string;
  description: string;
  /** The ids of the users who are told. Whoever caused the event is left out of them. */
  audience(event: Event): string[];
  detailsOf(event: Event): NotificationDetails<Params>;
  /** Makes later events about the same subject add to an unread notification. */
  gathers?: boolean;
  /** Leaves out who caused it, where their name would mislead. */
  hidesActor?: boolean;
  /** Without this, it appears only under the bell. */
  mail?: {
    setting: MailSetting;
    /** Runs when the mail is due, which can be hours later. Gives null if it is no longer true. */
    write(
      services: Services,
      notification: NotificationEntity<Params>,
      user: UserEntity,
    ): Promise<MailContent | null>;
  };
}

const kinds = new Map<string, NotificationKind>();

/** Each kind adds its own value, before the schema is built. */
export const NotificationKindEnum: Record<string, string> = {};
const valuesConfig: Record<string, { description: string }> = {};
registerEnumType(NotificationKindEnum, {
  name: 'NotificationKind',
  description: 'What a user is being told.',
  valuesConfig,
});

/** Declares a kind. The API, the bell and the mail job all learn of it from this call. */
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
