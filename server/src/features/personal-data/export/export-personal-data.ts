import type { EntityManager } from 'typeorm';
import { readApiTokens } from '../../accounts/api-tokens/api-tokens';
import { IdentityEntity } from '../../accounts/google/identity.entity';
import { AvatarEntity } from '../../accounts/profile/avatar.entity';
import { readSignIns } from '../../accounts/security/devices';
import { UserEntity } from '../../accounts/user.entity';
import { dataUrlOf } from './data-url';
import { exportCharacters, exportRolls, exportSheetChanges } from './export-play';
import {
  exportHostedSessions,
  exportInvitations,
  exportMessages,
  exportNotifications,
  exportRemovals,
  exportSeats,
  exportWaitlistEntries,
} from './export-sessions';
import { streamJson } from './json-stream';

/**
 * Everything stored about one user, with no secrets and nobody else's details, as the pieces of a
 * JSON file. No transaction is held, because a slow reader would hold the database with it. So a
 * row that changes meanwhile is given once, as it was before or after.
 */
export async function exportPersonalData(
  manager: EntityManager,
  userId: string,
): Promise<AsyncIterable<string> | null> {
  const account = await manager.findOneBy(UserEntity, { id: userId });
  if (!account) return null;
  const identities = await manager.findBy(IdentityEntity, { userId });
  const signIns = await readSignIns(manager, userId);
  const apiTokens = await readApiTokens(manager, userId);

  const values = {
    format: 'cotton-tree-personal-data',
    version: 1,
    exportedAt: new Date(),
    account,
    avatar: dataUrlOf(await manager.findOneBy(AvatarEntity, { userId })),
    identities: identities.map(({ issuer, subject }) => ({ issuer, subject })),
    signIns: signIns.map(({ browser, system, createdAt, lastSeenAt }) => ({
      browser,
      system,
      createdAt,
      lastSeenAt,
    })),
    apiTokens: apiTokens.map(({ name, scopes, expiresAt, createdAt, lastUsedAt }) => ({
      name,
      scopes,
      expiresAt,
      createdAt,
      lastUsedAt,
    })),
  };
  return streamJson(values, {
    characters: exportCharacters(manager, userId),
    sheetChanges: exportSheetChanges(manager, userId),
    rolls: exportRolls(manager, userId),
    hostedSessions: exportHostedSessions(manager, userId),
    waitlistEntries: exportWaitlistEntries(manager, userId),
    invitations: exportInvitations(manager, userId),
    removals: exportRemovals(manager, userId),
    messages: exportMessages(manager, userId),
    notifications: exportNotifications(manager, userId),
    seats: exportSeats(manager, userId),
  });
}
