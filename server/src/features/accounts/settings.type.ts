import { Field, ObjectType } from 'type-graphql';
import type { Language } from '../../../../rules/languages';
import { defineEnum } from '../../platform/graphql/enums';

export const LanguageEnum = defineEnum<Language>(
  'Language',
  'A language that the site speaks, by its ISO 639-1 code.',
  {
    en: 'English.',
    es: 'Spanish.',
    fr: 'French.',
    de: 'German.',
  },
);

export const ABOUT_SETTINGS = {
  emailNotifications: 'Whether any notifications are wanted by mail. Security mail is always sent.',
  gameInvites: 'Whether word of invitations is wanted.',
  messageNotifications: 'Whether word of messages is wanted.',
  sessionReminders: 'Whether reminders of sessions are wanted.',
  darkMode: 'Whether the site is dark.',
  language: 'The language of the site and its mail.',
};

@ObjectType({ description: 'How a user wants the site to behave.' })
export class Settings {
  @Field(() => Boolean, { description: ABOUT_SETTINGS.emailNotifications })
  emailNotifications!: boolean;

  @Field(() => Boolean, { description: ABOUT_SETTINGS.gameInvites })
  gameInvites!: boolean;

  @Field(() => Boolean, { description: ABOUT_SETTINGS.messageNotifications })
  messageNotifications!: boolean;

  @Field(() => Boolean, { description: ABOUT_SETTINGS.sessionReminders })
  sessionReminders!: boolean;

  @Field(() => Boolean, { description: ABOUT_SETTINGS.darkMode })
  darkMode!: boolean;

  @Field(() => LanguageEnum, { description: ABOUT_SETTINGS.language })
  language!: Language;
}
