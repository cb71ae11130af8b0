import {
  Arg,
  Args,
  Ctx,
  FieldResolver,
  ID,
  Int,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { TYPE_NAMES, type Subject } from '../../../../../rules/bulk-queries';
import { BULK_MESSAGE_LIMITS } from '../../../../../rules/limits';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { PageArgs } from '../../../platform/graphql/connection';
import { respond } from '../../../platform/graphql/payload';
import type { Page } from '../../../platform/pagination';
import { BulkPayload } from '../bulk-actions/bulk-payload.type';
import { parseFilter } from '../queries/conditions';
import { ROW_TYPES } from '../queries/row-types';
import { readAudience } from './audience';
import {
  BulkMessage,
  BulkMessageConnection,
  DeliveryProgress,
  MessageAudience,
} from './bulk-message.type';
import { sendBulkMessage } from './send-bulk-message';
import { listBulkMessages, loadProgress } from './sent-messages';

@Resolver(() => BulkMessage)
class SentMessagesResolver {
  @FieldResolver(() => DeliveryProgress, { description: 'How far it has got.' })
  progress(
    @Ctx() context: SignedInContext,
    @Root() { id }: BulkMessage,
  ): Promise<DeliveryProgress> {
    return loadProgress(context, id);
  }

  @Auth('ADMIN')
  @Query(() => BulkMessageConnection, {
    nullable: true,
    description: 'The messages that admins have sent, the latest first.',
  })
  bulkMessages(
    @Ctx() { db }: SignedInContext,
    @Arg('id', () => ID, { nullable: true, description: 'Only this one.' })
    id: string | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<BulkMessage>> {
    return listBulkMessages(db.manager, id, page);
  }
}

function resolverOf(rows: Subject, people: string): object {
  const name = `${TYPE_NAMES[rows]}s`;

  @Resolver()
  class MessageResolver {
    @Auth('ADMIN')
    @Query(() => MessageAudience, {
      name: `audienceOf${name}`,
      nullable: true,
      description: `Who would get message${name}.`,
    })
    audience(
      @Ctx() { db }: SignedInContext,
      @Arg('filter', () => ROW_TYPES[rows].filter, { description: 'Which rows.' }) filter: object,
    ): Promise<MessageAudience> {
      return readAudience(db.manager, parseFilter(rows, filter));
    }

    @Auth('ADMIN')
    @Mutation(() => BulkPayload, {
      name: `message${name}`,
      nullable: true,
      description: `Writes to ${people}, once each, by bell and mail; at most ${BULK_MESSAGE_LIMITS.recipients} people.`,
    })
    message(
      @Ctx() context: SignedInContext,
      @Arg('filter', () => ROW_TYPES[rows].filter, { description: 'Which rows.' }) filter: object,
      @Arg('expectedCount', () => Int, {
        description: 'How many people there should be. If it is not so: CONFLICT.',
      })
      expectedCount: number,
      @Arg('subject', () => String, { description: 'One line.' }) subject: string,
      @Arg('body', () => String, { description: 'Plain text.' }) body: string,
    ): Promise<BulkPayload> {
      const sending = sendBulkMessage(context, rows, { filter, expectedCount }, { subject, body });
      return respond(context, 'outcome', sending);
    }
  }
  return new MessageResolver();
}

export const bulkMessageResolvers = [
  new SentMessagesResolver(),
  resolverOf('users', 'these users'),
  resolverOf('seats', 'the players in these seats'),
  resolverOf('campaigns', 'the hosts and members of these campaigns'),
  resolverOf('gameSessions', "these sessions' game masters and seated players"),
];
