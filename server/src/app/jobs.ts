import { accountMail, sendAccountMail } from '../features/accounts/account-mail';
import { discordPost, sendDiscordPost } from '../features/discord/post';
import { invitationMail, sendInvitationMail } from '../features/invitations/invitation-mail';
import { messagesMail, sendMessagesMail } from '../features/messages/messages-mail';
import {
  notificationMail,
  sendNotificationMail,
} from '../features/notifications/mail/notification-mail';
import {
  freshNarrativeControl,
  runStoredFreshNarrativeControl,
} from '../features/play/fresh-narrative-control';
import type { Services } from '../platform/context';
import { jobHandler, JobWorker } from '../platform/jobs/job-worker';

const HANDLERS = [
  jobHandler(accountMail, sendAccountMail),
  jobHandler(notificationMail, sendNotificationMail),
  jobHandler(messagesMail, sendMessagesMail),
  jobHandler(invitationMail, sendInvitationMail),
  jobHandler(discordPost, sendDiscordPost),
  jobHandler(freshNarrativeControl, runStoredFreshNarrativeControl),
];

export const JOB_KINDS = HANDLERS.map(({ kind }) => kind);

export function createJobWorker(services: Services): JobWorker {
  return new JobWorker(services, HANDLERS);
}
