import { Any, type DataSource } from 'typeorm';
import type { Picture } from '../../platform/pictures';
import { readApiTokens } from '../accounts/api-tokens/api-tokens';
import { IdentityEntity } from '../accounts/google/identity.entity';
import { AvatarEntity } from '../accounts/profile/avatar.entity';
import { readSignIns } from '../accounts/security/devices';
import { UserEntity } from '../accounts/user.entity';
import { CharacterEntity } from '../characters/character.entity';
import { PortraitEntity } from '../characters/sheet/portrait.entity';
import { SheetChangeEntity } from '../characters/sheet/sheet-change.entity';
import { toCharacter } from '../characters/to-character';
import { MessageEntity } from '../game-sessions/board/message.entity';
import { GuestEntity } from '../game-sessions/invitations/guest.entity';
import { WaitlistEntryEntity } from '../game-sessions/roster/waitlist-entry.entity';
import { sessionIdsOf } from '../game-sessions/roster/withdraw-user';
import { readSeatedSessions, type SeatedSession } from '../game-sessions/seated-session';
import { NotificationEntity } from '../notifications/notification.entity';
import { RollEntity } from '../table/rolls/roll.entity';

function dataUrlOf(picture: Picture | null | undefined): string | null {
  return picture
    ? `data:${picture.contentType};base64,${picture.content.toString('base64')}`
    : null;
}

/** Everything stored about one user, as of one moment, with no secrets and nobody else's details. */
export function exportPersonalData(db: DataSource, userId: string): Promise<object> {
  return db.transaction('REPEATABLE READ', async (snapshot) => {
    const account = await snapshot.findOneByOrFail(UserEntity, { id: userId });
    const avatar = await snapshot.findOneBy(AvatarEntity, { userId });
    const identities = await snapshot.findBy(IdentityEntity, { userId });
    const signIns = await readSignIns(snapshot, userId);
    const apiTokens = await readApiTokens(snapshot, userId);
    const characters = await snapshot.find(CharacterEntity, {
      where: { ownerId: userId },
      order: { createdAt: 'ASC' },
    });
    const ofCharacters = { characterId: Any(characters.map(({ id }) => id)) };
    const portraits = await snapshot.findBy(PortraitEntity, ofCharacters);
    const sessions = await readSeatedSessions(snapshot, await sessionIdsOf(snapshot, userId));

    return {
      format: 'cotton-tree-personal-data',
      version: 1,
      exportedAt: new Date(),
      account,
      avatar: dataUrlOf(avatar),
      identities: identities.map(({ issuer, subject }) => ({ issuer, subject })),
      signIns: signIns.map(({ browser, system, createdAt, lastSeenAt }) => ({
        browser,
        system,
        createdAt,
        lastSeenAt,
      })),
      apiTokens: apiTokens.map(({ name, createdAt, lastUsedAt }) => ({
        name,
        createdAt,
        lastUsedAt,
      })),
      characters: characters.map((character) => ({
        ...toCharacter(character),
        stored: undefined,
        portrait: dataUrlOf(portraits.find(({ characterId }) => characterId === character.id)),
      })),
      sheetChanges: await snapshot.find(SheetChangeEntity, {
        select: { characterId: true, kind: true, before: true, after: true, createdAt: true },
        where: ofCharacters,
        order: { position: 'ASC' },
      }),
      rolls: await snapshot.find(RollEntity, {
        select: { gameSessionId: true, label: true, outcome: true, damage: true, createdAt: true },
        where: { rollerId: userId },
        order: { position: 'ASC' },
      }),
      hostedSessions: sessions
        .filter((session) => session.gameMasterId === userId)
        .map(withoutPeople),
      waitlistEntries: await snapshot.findBy(WaitlistEntryEntity, { playerId: userId }),
      invitations: await snapshot.findBy(GuestEntity, { userId }),
      messages: await snapshot.find(MessageEntity, {
        where: { authorId: userId },
        order: { position: 'ASC' },
      }),
      notifications: await snapshot.find(NotificationEntity, {
        select: { kind: true, sessionTitle: true, reason: true, createdAt: true },
        where: { userId },
        order: { createdAt: 'ASC' },
      }),
      seats: sessions.flatMap(({ title, scheduledAt, seats }) =>
        seats
          .filter((seat) => seat.playerId === userId)
          .map(({ playerCard: _card, ...seat }) => ({ title, scheduledAt, ...seat })),
      ),
    };
  });
}

function withoutPeople(session: SeatedSession): object {
  const {
    seats: _seats,
    waiting: _waiting,
    guests: _guests,
    gameMasterCard: _card,
    ...own
  } = session;
  return own;
}
