import { accountMail, sendAccountMail } from '../features/accounts/account-mail';
import { discordPost, sendDiscordPost } from '../features/notifications/discord/post';
import { invitationMail, sendInvitationMail } from '../features/notifications/mail/invitation-mail';
import { messagesMail, sendMessagesMail } from '../features/notifications/mail/messages-mail';
import {
  notificationMail,
  sendNotificationMail,
} from '../features/notifications/mail/notification-mail';
import {
  freshNarrativeControl,
  giveFreshNarrativeControl,
} from '../features/table/fresh-narrative-control';
import type { Services } from '../platform/context';
import { JobWorker } from '../platform/jobs/job-worker';

export function createJobWorker(services: Services): JobWorker {
  const worker = new JobWorker(services);
  worker.handle(accountMail, sendAccountMail);
  worker.handle(notificationMail, sendNotificationMail);
  worker.handle(messagesMail, sendMessagesMail);
  worker.handle(invitationMail, sendInvitationMail);
  worker.handle(discordPost, sendDiscordPost);
  worker.handle(freshNarrativeControl, giveFreshNarrativeControl);
  return worker;
}
