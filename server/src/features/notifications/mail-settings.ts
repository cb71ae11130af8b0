/** The user's mail settings. The first turns off all notification mail, and the others one kind. */
export const MAIL_SETTINGS = [
  'emailNotifications',
  'gameInvites',
  'messageNotifications',
  'sessionReminders',
] as const;
export type MailSetting = (typeof MAIL_SETTINGS)[number];
