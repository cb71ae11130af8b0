import 'reflect-metadata';
import { ApiTokenEntity } from '../features/accounts/api-tokens/api-token.entity';
import { IdentityEntity } from '../features/accounts/google/identity.entity';
import { LinkTokenEntity } from '../features/accounts/link-token.entity';
import { AvatarEntity } from '../features/accounts/profile/avatar.entity';
import { SignInEntity } from '../features/accounts/sign-in.entity';
import { UserEntity } from '../features/accounts/user.entity';
import { TallyEntity } from '../features/admin/overview/tally.entity';
import { SavedQueryEntity } from '../features/admin/saved-queries/saved-query.entity';
import { AuditEntryEntity } from '../features/audit/audit-entry.entity';
import { BackupPermitEntity } from '../features/backups/backup-permit.entity';
import { CalendarFeedEntity } from '../features/calendar/calendar-feed.entity';
import { AbilityEntity } from '../features/catalog/ability.entity';
import { BackgroundEntity } from '../features/catalog/background.entity';
import { ClassEntity } from '../features/catalog/class.entity';
import { ItemEntity } from '../features/catalog/item.entity';
import { SeedEntity } from '../features/catalog/seed.entity';
import { SkillEntity } from '../features/catalog/skill.entity';
import { StartingItemEntity } from '../features/catalog/starting-item.entity';
import { SubclassEntity } from '../features/catalog/subclass.entity';
import { CharacterEntity } from '../features/characters/character.entity';
import { PortraitEntity } from '../features/characters/sheet/portrait.entity';
import { SheetChangeEntity } from '../features/characters/sheet/sheet-change.entity';
import { WebhookEntity } from '../features/discord/webhook.entity';
import { GameSessionEntity } from '../features/game-sessions/records/game-session.entity';
import { GuestEntity } from '../features/game-sessions/records/guest.entity';
import { RemovalEntity } from '../features/game-sessions/records/removal.entity';
import { SeatEntity } from '../features/game-sessions/records/seat.entity';
import { WaitlistEntryEntity } from '../features/game-sessions/records/waitlist-entry.entity';
import { InvitationLinkEntity } from '../features/invitations/invitation-link.entity';
import { MessageEntity } from '../features/messages/message.entity';
import { UnsubscribeKeyEntity } from '../features/notifications/mail/unsubscribe-key.entity';
import { NotificationEntity } from '../features/notifications/notification.entity';
import { RollEntity } from '../features/play/rolls/roll.entity';
import { PresenceEntity } from '../features/play/scene/presence.entity';
import { TableStateEntity } from '../features/play/scene/table-state.entity';
import { IdempotencyKeyEntity } from '../features/repeats/idempotency-key.entity';
import { SiteSettingsEntity } from '../features/site/site-settings.entity';
import { Accounts1798174800000 } from '../migrations/1798174800000-accounts';
import { Catalog1798174801000 } from '../migrations/1798174801000-catalog';
import { CharactersAndSessions1798174802000 } from '../migrations/1798174802000-characters-and-sessions';
import { ProfilesAndSiteSettings1798178400000 } from '../migrations/1798178400000-profiles-and-site-settings';
import { Administration1798182000000 } from '../migrations/1798182000000-administration';
import { Hosting1798185600000 } from '../migrations/1798185600000-hosting';
import { Play1798189200000 } from '../migrations/1798189200000-play';
import { LargeSites1798192800000 } from '../migrations/1798192800000-large-sites';
import { TokenScopesAndRepeats1798520400000 } from '../migrations/1798520400000-token-scopes-and-repeats';
import { Backups1798520401000 } from '../migrations/1798520401000-backups';
import { StorageLimits1798520402000 } from '../migrations/1798520402000-storage-limits';
import { DirectionsAndRemovals1798520403000 } from '../migrations/1798520403000-directions-and-removals';
import { SessionRoles1798606800000 } from '../migrations/1798606800000-session-roles';
import { BackupFailureEntity } from '../platform/backup/backup-failure.entity';
import type { DatabaseModel } from '../platform/database/database';
import { DeliveryHoldEntity } from '../platform/jobs/delivery-hold.entity';
import { ThrottleEntity } from '../platform/throttle/throttle.entity';

export const databaseModel: DatabaseModel = {
  entities: [
    ThrottleEntity,
    UserEntity,
    SignInEntity,
    LinkTokenEntity,
    AvatarEntity,
    IdentityEntity,
    SiteSettingsEntity,
    SeedEntity,
    SkillEntity,
    BackgroundEntity,
    ClassEntity,
    SubclassEntity,
    AbilityEntity,
    ItemEntity,
    StartingItemEntity,
    CharacterEntity,
    GameSessionEntity,
    SeatEntity,
    ApiTokenEntity,
    SavedQueryEntity,
    AuditEntryEntity,
    MessageEntity,
    GuestEntity,
    InvitationLinkEntity,
    RemovalEntity,
    WaitlistEntryEntity,
    CalendarFeedEntity,
    WebhookEntity,
    UnsubscribeKeyEntity,
    NotificationEntity,
    PortraitEntity,
    SheetChangeEntity,
    RollEntity,
    PresenceEntity,
    TableStateEntity,
    TallyEntity,
    IdempotencyKeyEntity,
    DeliveryHoldEntity,
    BackupFailureEntity,
    BackupPermitEntity,
  ],
  migrations: [
    Accounts1798174800000,
    Catalog1798174801000,
    CharactersAndSessions1798174802000,
    ProfilesAndSiteSettings1798178400000,
    Administration1798182000000,
    Hosting1798185600000,
    Play1798189200000,
    LargeSites1798192800000,
    TokenScopesAndRepeats1798520400000,
    Backups1798520401000,
    StorageLimits1798520402000,
    DirectionsAndRemovals1798520403000,
    SessionRoles1798606800000,
  ],
};
