/** The four switches in Settings. The first turns all of this mail off, and the others a part. */
export const MAIL_SETTINGS = [
  'emailNotifications',
  'gameInvites',
  'messageNotifications',
  'sessionReminders',
] as const;
export type MailSetting = (typeof MAIL_SETTINGS)[number];
