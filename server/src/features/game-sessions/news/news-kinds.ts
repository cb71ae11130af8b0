import {
  HOST_ROLES,
  isMember,
  MEMBER_ROLES,
  PENDING_ROLES,
  userIdsWith,
  type SessionRole,
} from '../../../../../rules/access/session-roles';
import { isFinished } from '../../../../../rules/game-sessions';
import { isInFixedParty } from '../../../../../rules/party';
import { isSeated } from '../../../../../rules/seating';
import type { MailSetting } from '../../notifications/mail-settings';
import {
  defineNotificationKind,
  type NotificationKind,
} from '../../notifications/notification-kind';
import type { SessionWithRoster } from '../records/session-with-roster';
import { writeSessionMail, type DueMail, type MailedKind } from './session-mail';
import {
  isTooLate,
  readNotifiedSession,
  sessionParamsOf,
  type SessionNews,
  type SessionParams,
} from './session-notification';
import { writeSessionText, type WordedKind } from './session-text';

type Kind = NotificationKind<SessionNews, SessionParams>;
type Definition = Pick<Kind, 'description' | 'audience' | 'hidesActor'> & {
  /** Sends a notification for each session. By default, a change to a series sends only one. */
  isPerSession?: boolean;
  /** The recipient may no longer be allowed to see the session, so it is not linked to. */
  endsAccess?: boolean;
};

interface MailRules {
  setting: MailSetting;
  /**
   * Decides whether the mail is still worth sending when it is due. By default it is, if the
   * session is unfinished and the user can still see it.
   */
  isStillTrue?: (due: DueMail) => boolean;
}

function define(name: WordedKind, definition: Definition, mail?: Kind['mail']): Kind {
  const detailsOf: Kind['detailsOf'] = (news) => {
    const { id, seriesId, campaignId } = news.session;
    const group = definition.isPerSession ? id : (seriesId ?? campaignId ?? id);
    return { subjectId: id, params: sessionParamsOf(news), reason: news.reason, group };
  };
  const pathOf: Kind['pathOf'] = ({ subjectId, params }) => {
    if (!subjectId || definition.endsAccess) return null;
    if (!params.invitationPath) return `/sessions/${subjectId}`;
    // A cancelled session's invitation no longer opens.
    return name === 'CANCELLED' ? null : params.invitationPath;
  };
  const textOf: Kind['textOf'] = (context, notification, language) =>
    writeSessionText(context, name, notification, language);
  return defineNotificationKind({ ...definition, name, detailsOf, pathOf, textOf, mail });
}

function defineMailed(name: MailedKind, definition: Definition & MailRules): Kind {
  const { setting, isStillTrue = isUnfinished } = definition;
  return define(name, definition, {
    setting,
    async write(services, notification, user) {
      const session = await readNotifiedSession(services, notification, user);
      // Someone who was invited by e-mail gets the invitation's own mail instead.
      if (notification.params.invitationPath || isTooLate(notification.params, session))
        return null;
      const due = { notification, user, session };
      return isStillTrue(due) ? writeSessionMail(services, name, due) : null;
    },
  });
}

function isUnfinished(due: DueMail): due is DueMail & { session: SessionWithRoster } {
  return due.session !== undefined && !isFinished(due.session.status);
}

function hasSameStart({ session, notification }: DueMail): boolean {
  return session?.scheduledAt.toISOString() === notification.params.scheduledAt;
}

const always = (): boolean => true;

const affectedPlayer: Kind['audience'] = ({ playerId }) => (playerId ? [playerId] : []);

function everyoneWith(roles: readonly SessionRole[]): Kind['audience'] {
  return ({ session }) => userIdsWith(session, roles);
}

const gameMaster = everyoneWith(HOST_ROLES);
const members = everyoneWith(MEMBER_ROLES);
const everyone = everyoneWith([...MEMBER_ROLES, ...PENDING_ROLES]);

/** Someone in a fixed party who is out may be able to come on a new date. */
const everyoneAndParty: Kind['audience'] = (news) => {
  const { session } = news;
  const party = userIdsWith(session, ['CAMPAIGN_MEMBER']).filter((id) =>
    isInFixedParty(session, id),
  );
  return [...new Set([...everyone(news), ...party])];
};

const thoseWithASeat: Kind['audience'] = ({ session }) => [
  ...userIdsWith(session, ['PLAYER']),
  ...session.holds.map(({ userId }) => userId),
];

/** Only members see the directions, so a change to those alone is news to nobody else. */
const thoseWhoSeeTheChange: Kind['audience'] = (news) => {
  const fields = Object.keys(sessionParamsOf(news).changes ?? {});
  return fields.every((field) => field === 'directions') ? members(news) : everyone(news);
};

/** Every kind of notification that `announce` sends. */
export const NEWS_KINDS = {
  BOOKED: defineMailed('BOOKED', {
    description: 'A poll or their campaign has a new date, with a seat for them.',
    audience: thoseWithASeat,
    setting: 'gameInvites',
    isStillTrue: (due) => isUnfinished(due) && thoseWithASeat(due).includes(due.user.id),
  }),
  NEW_DATE: defineMailed('NEW_DATE', {
    description: 'A poll or their campaign has a new date, on which they have no seat.',
    audience: (news) => {
      const told = userIdsWith(news.session, ['CO_HOST', 'INVITED', 'CAMPAIGN_MEMBER']);
      return told.filter((id) => !thoseWithASeat(news).includes(id));
    },
    setting: 'gameInvites',
  }),
  CHANGED: defineMailed('CHANGED', {
    description: "A session's title, place, length, dice or content notes changed.",
    audience: thoseWhoSeeTheChange,
    setting: 'emailNotifications',
  }),
  RESCHEDULED: defineMailed('RESCHEDULED', {
    description: 'A session has a new start.',
    audience: everyoneAndParty,
    setting: 'emailNotifications',
    isStillTrue: (due) => isUnfinished(due) && hasSameStart(due),
  }),
  CANCELLED: defineMailed('CANCELLED', {
    description: 'A session was cancelled, or deleted before it was over.',
    audience: everyone,
    setting: 'emailNotifications',
    isStillTrue: (due) => !isUnfinished(due),
  }),
  REOPENED: defineMailed('REOPENED', {
    description: 'An admin has reopened a cancelled session.',
    audience: everyone,
    setting: 'emailNotifications',
  }),
  SEATED: defineMailed('SEATED', {
    description: 'An admin has given them a seat.',
    audience: affectedPlayer,
    setting: 'emailNotifications',
    isStillTrue: (due) => isUnfinished(due) && isSeated(due.session, due.user.id),
  }),
  MOVED: defineMailed('MOVED', {
    description: 'An admin has moved them out of this session, and into another.',
    endsAccess: true,
    audience: affectedPlayer,
    setting: 'emailNotifications',
    isStillTrue: always,
  }),
  ROSTER_CHANGED: define('ROSTER_CHANGED', {
    description: 'An admin has seated a player at their table, or moved one away.',
    audience: gameMaster,
  }),
  MADE_GAME_MASTER: defineMailed('MADE_GAME_MASTER', {
    description: 'An admin has made them the game master of a session.',
    audience: affectedPlayer,
    setting: 'emailNotifications',
    isStillTrue: (due) => isUnfinished(due) && due.session.gameMasterId === due.user.id,
  }),
  JOINED: define('JOINED', {
    description: 'Someone took a seat at their table.',
    audience: gameMaster,
  }),
  LEFT: define('LEFT', {
    description: 'Someone gave up a seat at their table.',
    audience: gameMaster,
  }),
  REQUESTED: defineMailed('REQUESTED', {
    description: 'Someone asks for a seat at their table.',
    audience: gameMaster,
    setting: 'emailNotifications',
    isStillTrue: (due) =>
      isUnfinished(due) &&
      due.session.waiting.some(
        ({ playerId, isApproved }) => playerId === due.notification.actorId && !isApproved,
      ),
  }),
  APPROVED: defineMailed('APPROVED', {
    description: 'Their request was approved, and they are on the waitlist.',
    audience: affectedPlayer,
    setting: 'emailNotifications',
  }),
  DECLINED: defineMailed('DECLINED', {
    description: 'Their request or place in line was taken away.',
    endsAccess: true,
    audience: affectedPlayer,
    setting: 'emailNotifications',
    isStillTrue: always,
  }),
  PROMOTED: defineMailed('PROMOTED', {
    description: 'They have been given a seat.',
    audience: affectedPlayer,
    // The actor is often the player who left, and they did not choose who got the seat.
    hidesActor: true,
    setting: 'emailNotifications',
    isStillTrue: (due) => isUnfinished(due) && isSeated(due.session, due.user.id),
  }),
  REMOVED: defineMailed('REMOVED', {
    description: 'Their seat was taken away.',
    endsAccess: true,
    audience: affectedPlayer,
    setting: 'emailNotifications',
    isStillTrue: always,
  }),
  INVITED: defineMailed('INVITED', {
    description: 'They are invited.',
    audience: affectedPlayer,
    setting: 'gameInvites',
  }),
  HANDOVER_OFFERED: defineMailed('HANDOVER_OFFERED', {
    description: 'They are asked to take a session over.',
    audience: affectedPlayer,
    setting: 'gameInvites',
  }),
  HANDOVER_DECLINED: defineMailed('HANDOVER_DECLINED', {
    description: 'Whoever was asked to take their session over has declined.',
    audience: gameMaster,
    setting: 'emailNotifications',
  }),
  HANDED_OVER: defineMailed('HANDED_OVER', {
    description: 'A session has a new game master.',
    audience: members,
    setting: 'emailNotifications',
  }),
  REMINDER: defineMailed('REMINDER', {
    description: 'A session starts within a day, or within an hour.',
    audience: members,
    isPerSession: true,
    setting: 'sessionReminders',
    isStillTrue: (due) =>
      isUnfinished(due) &&
      hasSameStart(due) &&
      due.session.scheduledAt > new Date() &&
      isMember(due.session, due.user),
  }),
};
