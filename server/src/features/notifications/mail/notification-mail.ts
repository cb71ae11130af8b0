import type { Services } from '../../../platform/context';
import { UserEntity } from '../../accounts/user.entity';
import { kindOf } from '../notification-kind';
import { NotificationEntity } from '../notification.entity';
import { sendIfWanted } from './send-if-wanted';

/** Reads a notification and its recipient. Returns null if either has been deleted. */
export async function readNotification(
  { db }: Services,
  id: string,
): Promise<{ notification: NotificationEntity; user: UserEntity } | null> {
  const notification = await db.manager.findOneBy(NotificationEntity, { id });
  const user =
    notification && (await db.manager.findOneBy(UserEntity, { id: notification.userId }));
  return notification && user && { notification, user };
}

export async function sendNotificationMail(
  services: Services,
  { notificationId }: { notificationId: string },
): Promise<void> {
  const found = await readNotification(services, notificationId);
  const mail = found && kindOf(found.notification).mail;
  if (!mail) return;
  const content = await mail.write(services, found.notification, found.user);
  if (content) await sendIfWanted(services, found.user, mail.setting, content);
}
