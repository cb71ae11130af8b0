import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ConnectionOf } from '../../../platform/graphql/connection';

@ObjectType({
  description: 'Who would get a message. Everyone who is not suspended gets it in the bell.',
})
export class MessageAudience {
  @Field(() => Int, {
    description: 'How many different people there are. Send it as expectedCount.',
  })
  peopleCount!: number;

  @Field(() => Int, { description: 'How many are suspended, and get nothing.' })
  suspendedCount!: number;

  @Field(() => Int, { description: 'How many also get it by mail.' })
  mailCount!: number;

  @Field(() => Int, {
    description:
      'How many have an unverified address, and are only mailed a notice to look at the site.',
  })
  noticeCount!: number;

  @Field(() => [String], { description: 'The first ten display names of those who get it.' })
  firstNames!: string[];
}

@ObjectType({ description: 'How far a message has got.' })
export class DeliveryProgress {
  @Field(() => Int, { description: 'How many people it is for.' })
  recipientCount!: number;

  @Field(() => Int, { description: 'How many have it in their bell.' })
  notifiedCount!: number;

  @Field(() => Int, {
    description: 'For how many the mail is sent, unwanted, or refused for good.',
  })
  doneCount!: number;
}

@ObjectType({ description: "An admin's message to many people. It is kept for 90 days." })
export class BulkMessage {
  @Field(() => ID, { description: "The message's id." })
  id!: string;

  @Field(() => String, { description: 'Its subject.' })
  subject!: string;

  @Field(() => String, { description: 'Its text.' })
  body!: string;

  @Field(() => GraphQLDateTime, { description: 'When it was sent.' })
  createdAt!: Date;
}

@ObjectType({ description: 'A page of messages from admins.' })
export class BulkMessageConnection extends ConnectionOf(BulkMessage) {}
