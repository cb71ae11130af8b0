import { MEMBER_ROLES, userIdsWith } from '../../../../rules/access/session-roles';
import type { SessionEvent } from '../game-sessions/news/announce';
import type { NotificationKind } from './notification.entity';

/** The four switches in Settings. The first is the master, and the only one for most mail. */
export const MAIL_SETTINGS = [
  'emailNotifications',
  'gameInvites',
  'messageNotifications',
  'sessionReminders',
] as const;
export type MailSetting = (typeof MAIL_SETTINGS)[number];

type Audience = (event: SessionEvent) => (string | null | undefined)[];

const player: Audience = ({ playerId }) => [playerId];
const gameMaster: Audience = ({ session }) => [session.gameMasterId];
const members: Audience = ({ session }) => userIdsWith(session, MEMBER_ROLES);
const everyone: Audience = ({ session }) => [
  ...userIdsWith(session, MEMBER_ROLES),
  ...session.waiting.map(({ playerId }) => playerId),
];

/** Who is told of what, and which setting governs its mail. Without one, it is only in the bell. */
export const TELLING = {
  CHANGED: { audience: everyone, setting: 'emailNotifications' },
  RESCHEDULED: { audience: everyone, setting: 'emailNotifications' },
  CANCELLED: { audience: everyone, setting: 'emailNotifications' },
  JOINED: { audience: gameMaster, setting: null },
  LEFT: { audience: gameMaster, setting: null },
  REQUESTED: { audience: gameMaster, setting: 'emailNotifications' },
  APPROVED: { audience: player, setting: 'emailNotifications' },
  DECLINED: { audience: player, setting: 'emailNotifications' },
  PROMOTED: { audience: player, setting: 'emailNotifications' },
  REMOVED: { audience: player, setting: 'emailNotifications' },
  INVITED: { audience: player, setting: 'gameInvites' },
  HANDOVER_OFFERED: { audience: player, setting: 'gameInvites' },
  HANDED_OVER: { audience: members, setting: 'emailNotifications' },
  REMINDER: { audience: members, setting: 'sessionReminders' },
} as const satisfies Record<
  Exclude<NotificationKind, 'MESSAGES'>,
  { audience: Audience; setting: MailSetting | null }
>;
