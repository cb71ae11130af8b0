import type { Feature } from '../../platform/feature';
import { jobHandler } from '../../platform/jobs/job-worker';
import { BellResolver } from './bell/bell.resolver';
import { deleteOldNotifications } from './bell/inbox';
import { sendNotificationMail } from './mail/notification-mail';
import { UnsubscribeKeyEntity } from './mail/unsubscribe-key.entity';
import { UnsubscribeResolver } from './mail/unsubscribe.resolver';
import { NotificationEntity } from './notification.entity';
import { notificationMail } from './notify';
import { notificationsPersonalData } from './personal-data';

export const notificationsFeature: Feature = {
  name: 'notifications',
  publicFiles: [
    'bell/notification.type',
    'mail-settings',
    'mail/notification-mail',
    'mail/send-if-wanted',
    'mail/unsubscribe',
    'mail/unsubscribe-key.entity',
    'notification-kind',
    'notification.entity',
    'notify',
    'plain-kind',
    'reason',
  ],
  entities: [NotificationEntity, UnsubscribeKeyEntity],
  resolvers: [new BellResolver(), new UnsubscribeResolver()],
  jobs: [jobHandler(notificationMail, sendNotificationMail)],
  upkeep: { hourly: [({ db }) => deleteOldNotifications(db)] },
  personalData: notificationsPersonalData,
};
