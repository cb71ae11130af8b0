import { Field, InputType } from 'type-graphql';
import type { Language } from '../../../../../rules/languages';
import { ABOUT_SETTINGS, LanguageEnum } from '../settings.type';
import type { GmPreference } from '../../../../../rules/access/roles';
import { GmPreferenceEnum } from '../user.type';

@InputType({ description: 'Changes to a profile. Omitted keeps; null or blank clears.' })
export class UpdateProfileInput {
  @Field(() => String, {
    nullable: true,
    description: 'The name that other players see. It cannot be cleared.',
  })
  displayName?: string | null;

  @Field(() => String, { nullable: true, description: 'About the user, as plain text.' })
  bio?: string | null;

  @Field(() => String, { nullable: true, description: 'Where the user lives.' })
  location?: string | null;

  @Field(() => String, { nullable: true, description: 'Games that the user likes.' })
  favoriteGames?: string | null;

  @Field(() => GmPreferenceEnum, {
    nullable: true,
    description: 'Which side of the table. It cannot be cleared.',
  })
  gmPreference?: GmPreference | null;
}

@InputType({ description: 'Changes to settings. What is omitted is kept.' })
export class UpdateSettingsInput {
  @Field(() => Boolean, { nullable: true, description: ABOUT_SETTINGS.emailNotifications })
  emailNotifications?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: ABOUT_SETTINGS.gameInvites })
  gameInvites?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: ABOUT_SETTINGS.messageNotifications })
  messageNotifications?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: ABOUT_SETTINGS.sessionReminders })
  sessionReminders?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: ABOUT_SETTINGS.darkMode })
  darkMode?: boolean | null;

  @Field(() => LanguageEnum, { nullable: true, description: ABOUT_SETTINGS.language })
  language?: Language | null;
}
