import 'reflect-metadata';
import { printSchemaWithDirectives } from '@graphql-tools/utils';
import {
  assertObjectType,
  buildSchema as parseSchema,
  specifiedDirectives,
  type GraphQLSchema,
} from 'graphql';
import { buildSchemaSync, getMetadataStorage, type ClassType } from 'type-graphql';
import { ApiTokenResolver } from '../features/accounts/api-tokens/api-token.resolver';
import { ProfileResolver } from '../features/accounts/profile/profile.resolver';
import { DevicesResolver } from '../features/accounts/security/devices.resolver';
import { SecurityResolver } from '../features/accounts/security/security.resolver';
import { SignInResolver } from '../features/accounts/sign-in.resolver';
import { UserResolver } from '../features/accounts/user.resolver';
import { BulkActionsResolver } from '../features/admin/bulk-actions/bulk-actions.resolver';
import { OverviewResolver } from '../features/admin/overview/overview.resolver';
import { bulkQueryResolvers } from '../features/admin/queries/queries.resolver';
import { SavedQueriesResolver } from '../features/admin/saved-queries/saved-queries.resolver';
import { ResetLinkResolver } from '../features/admin/users/reset-link.resolver';
import { StandingResolver } from '../features/admin/users/standing.resolver';
import { AuditResolver } from '../features/audit/audit.resolver';
import { BackupsResolver } from '../features/backups/backups.resolver';
import { CalendarResolver } from '../features/calendar/calendar.resolver';
import { CatalogResolver } from '../features/catalog/catalog.resolver';
import { catalogEditorResolvers } from '../features/catalog/editing/editors.resolver';
import { CatalogTransferResolver } from '../features/catalog/editing/transfer.resolver';
import { CharacterResolver } from '../features/characters/character.resolver';
import { CountersResolver } from '../features/characters/sheet/counters.resolver';
import { OwnSheetResolver } from '../features/characters/sheet/own-sheet.resolver';
import { SheetFieldsResolver } from '../features/characters/sheet/sheet-fields.resolver';
import { CharacterTransferResolver } from '../features/characters/transfer/transfer.resolver';
import { UserCharactersResolver } from '../features/characters/user-characters.resolver';
import { DiscordResolver } from '../features/discord/discord.resolver';
import { EditingResolver } from '../features/game-sessions/editing/editing.resolver';
import { GameSessionFieldsResolver } from '../features/game-sessions/game-session-fields.resolver';
import { HandoverResolver } from '../features/game-sessions/handover/handover.resolver';
import { ManageRosterResolver } from '../features/game-sessions/roster/manage-roster.resolver';
import { RosterResolver } from '../features/game-sessions/roster/roster.resolver';
import { SeatResolver } from '../features/game-sessions/roster/seat.resolver';
import { SearchResolver } from '../features/game-sessions/search/search.resolver';
import { TimingResolver } from '../features/game-sessions/series/timing.resolver';
import { tables } from '../features/game-sessions/tables';
import { TopicsResolver } from '../features/game-sessions/topics/topics.resolver';
import {
  WaitlistEntryResolver,
  WaitlistResolver,
} from '../features/game-sessions/waitlist/waitlist.resolver';
import { InvitationFieldsResolver } from '../features/invitations/invitation-fields.resolver';
import { InvitationsResolver } from '../features/invitations/invitations.resolver';
import { MessagesResolver } from '../features/messages/messages.resolver';
import { BellResolver } from '../features/notifications/bell/bell.resolver';
import { UnsubscribeResolver } from '../features/notifications/mail/unsubscribe.resolver';
import { PersonalDataResolver } from '../features/personal-data/personal-data.resolver';
import { CompletionResolver } from '../features/play/completion/completion.resolver';
import { PlayedSessionsResolver } from '../features/play/completion/played-sessions.resolver';
import { TableResolver } from '../features/play/feed/table.resolver';
import { LiveSheetResolver } from '../features/play/live-sheet.resolver';
import { RollsResolver } from '../features/play/rolls/rolls.resolver';
import { SceneResolver } from '../features/play/scene/scene.resolver';
import { honourIdempotencyKeys } from '../features/repeats/act-once';
import { SiteSettingsResolver } from '../features/site/site-settings.resolver';
import { SiteResolver } from '../features/site/site.resolver';
import { authDirective, enforceAuth } from '../platform/graphql/auth-directive';
import { meterAnswers } from '../platform/graphql/meter-answers';

export function createSchema(): GraphQLSchema {
  const resolvers: object[] = [
    new SignInResolver(),
    new UserResolver(),
    new ProfileResolver(),
    new SecurityResolver(),
    new DevicesResolver(),
    new ApiTokenResolver(),
    new PersonalDataResolver(),
    new SiteResolver(),
    new SiteSettingsResolver(),
    new CatalogResolver(),
    ...catalogEditorResolvers,
    new CatalogTransferResolver(),
    new CharacterResolver(tables),
    new CountersResolver(tables),
    new UserCharactersResolver(),
    new SearchResolver(),
    new EditingResolver(),
    new GameSessionFieldsResolver(),
    new SeatResolver(),
    new RosterResolver(),
    new OverviewResolver(),
    new StandingResolver(),
    new ResetLinkResolver(),
    ...bulkQueryResolvers,
    new BulkActionsResolver(),
    new SavedQueriesResolver(),
    new AuditResolver(),
    new BackupsResolver(),
    new MessagesResolver(),
    new TopicsResolver(),
    new HandoverResolver(),
    new InvitationFieldsResolver(),
    new InvitationsResolver(),
    new ManageRosterResolver(),
    new WaitlistEntryResolver(),
    new WaitlistResolver(),
    new TimingResolver(),
    new BellResolver(),
    new CalendarResolver(),
    new DiscordResolver(),
    new UnsubscribeResolver(),
    new OwnSheetResolver(),
    new SheetFieldsResolver(),
    new CharacterTransferResolver(),
    new PlayedSessionsResolver(),
    new CompletionResolver(),
    new LiveSheetResolver(),
    new RollsResolver(),
    new TableResolver(),
    new SceneResolver(),
  ];
  const byClass = new Map(resolvers.map((resolver) => [resolver.constructor, resolver]));

  // Otherwise type-graphql wraps every plain property in a resolver, for middleware that we lack.
  for (const field of getMetadataStorage().fields) field.simple = field.name === field.schemaName;

  const schema = buildSchemaSync({
    resolvers: [...byClass.keys()] as [ClassType],
    container: { get: (resolverClass: ClassType) => byClass.get(resolverClass) },
    directives: [...specifiedDirectives, authDirective],
    // type-graphql insists on one of these, but every subscription here brings its own stream.
    pubSub: { publish: unusedPubSub, subscribe: unusedPubSub },
  });
  // type-graphql ignores a misspelt directive; parsing what it built does not.
  parseSchema(printSchema(schema));
  describeRoots(schema);
  return meterAnswers(enforceAuth(honourIdempotencyKeys(schema)));
}

export function printSchema(schema: GraphQLSchema): string {
  return `${printSchemaWithDirectives(schema)}\n`;
}

/** type-graphql has no option for these three. */
function describeRoots(schema: GraphQLSchema): void {
  const descriptions = {
    Query: 'Everything that can be read.',
    Mutation: 'Everything that can be changed. A refusal comes in userErrors, and changes nothing.',
    Subscription: 'Live updates, over a WebSocket that speaks graphql-ws.',
  };
  for (const [name, description] of Object.entries(descriptions)) {
    assertObjectType(schema.getType(name)).description = description;
  }
}

function unusedPubSub(): never {
  throw new Error('Publish through a Topic, so that other processes hear it too.');
}
