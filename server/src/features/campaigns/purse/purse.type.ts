import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ConnectionOf } from '../../../platform/graphql/connection';
import { OptionalField } from '../../../platform/graphql/optional-field';

@ObjectType({ description: "An item in a party's stash." })
export class StashItem {
  @Field(() => ID, { description: 'Its id in the stash.' })
  id!: string;

  @Field(() => String, { description: "The item's name." })
  name!: string;

  @OptionalField(() => Int, 'Null for no limit.')
  usesLeft!: number | null;
}

@ObjectType({ description: "One line of the log of a party's purse and stash." })
export class Transfer {
  @Field(() => ID, { description: "The line's id." })
  id!: string;

  @OptionalField(
    () => String,
    'The character that gave or took. Null if the party gained or spent it.',
  )
  characterName!: string | null;

  @Field(() => Int, {
    description: 'What the party gained, in money or else in items. A loss is negative.',
  })
  amount!: number;

  @OptionalField(() => String, 'Null for money.')
  itemName!: string | null;

  @Field(() => String, { description: 'What it was for; may be empty.' })
  note!: string;

  @Field(() => GraphQLDateTime, { description: 'When it happened.' })
  createdAt!: Date;
}

@ObjectType({ description: 'A page of transfers, the latest first.' })
export class TransferConnection extends ConnectionOf(Transfer) {}
