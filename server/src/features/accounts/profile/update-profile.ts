import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { GM_PREFERENCES } from '../../../../../rules/access/roles';
import { LANGUAGES } from '../../../../../rules/languages';
import { MAX_LENGTH } from '../../../../../rules/limits';
import type { SignedInContext } from '../../../platform/context';
import { line, notBlank, orNull, paragraphs, parseInput } from '../../../platform/validation';
import { changeUser, lockUser } from '../user-rows';
import type { UserEntity } from '../user.entity';
import type { UpdateProfileInput, UpdateSettingsInput } from './profile.inputs';

const profile = z.object({
  displayName: notBlank(line(MAX_LENGTH.displayName), 'displayNameRequired'),
  bio: orNull(paragraphs(MAX_LENGTH.bio)),
  location: orNull(line(MAX_LENGTH.profileLocation)),
  favoriteGames: orNull(line(MAX_LENGTH.favoriteGames)),
  gmPreference: z.enum(GM_PREFERENCES),
});

const settings = z.object({
  emailNotifications: z.boolean(),
  gameInvites: z.boolean(),
  messageNotifications: z.boolean(),
  sessionReminders: z.boolean(),
  darkMode: z.boolean(),
  language: z.enum(LANGUAGES),
});

export async function updateProfile(
  { db, viewer }: SignedInContext,
  input: UpdateProfileInput,
): Promise<UserEntity> {
  const changes = parseInput(profile.partial(), input);
  const displayNameConfirmed = changes.displayName ? true : undefined;
  return db.transaction((transaction) =>
    changeUser(transaction, viewer.id, { ...changes, displayNameConfirmed }),
  );
}

export async function updateSettings(
  { db, viewer }: SignedInContext,
  input: UpdateSettingsInput,
): Promise<UserEntity> {
  const changes = parseInput(settings.partial(), input);
  return db.transaction((transaction) => changeUser(transaction, viewer.id, changes));
}

/**
 * Marks the display name as accepted. The default name comes from the e-mail address, and a user
 * accepts it by joining or hosting a session. This also locks the user.
 */
export async function confirmDisplayName(transaction: EntityManager, id: string): Promise<void> {
  const user = await lockUser(transaction, id);
  if (!user.displayNameConfirmed) await changeUser(transaction, id, { displayNameConfirmed: true });
}
