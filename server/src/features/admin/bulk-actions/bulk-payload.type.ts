import { Field, ID, Int, ObjectType } from 'type-graphql';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { Payload } from '../../../platform/graphql/payload';
import type { BulkOutcome } from './bulk-actions';

@ObjectType('BulkOutcome', { description: 'What a bulk action did.' })
class BulkOutcomeType implements BulkOutcome {
  @Field(() => Int, { description: 'How many records the filter matched.' })
  matchedCount!: number;

  @Field(() => Int, { description: 'How many of them were changed, or get the message.' })
  changedCount!: number;

  @OptionalField(() => ID, 'For a message, its id in bulkMessages.')
  messageId?: string;
}

@ObjectType({ description: 'The result of a bulk action, which is one transaction.' })
export class BulkPayload extends Payload {
  @OptionalField(() => BulkOutcomeType, 'The counts, on success.')
  outcome?: BulkOutcome;
}
