import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, InterfaceType } from 'type-graphql';

/** Each kind of row that can be in a feed names its GraphQL type. */
export interface FeedRow {
  readonly id: string;
  readonly createdAt: Date;
  readonly typeName: string;
}

@InterfaceType({
  description: "One line of a table's log: speech, a roll, an outcome or news of the scene.",
  resolveType: (row: FeedRow) => row.typeName,
})
export abstract class FeedEntry {
  @Field(() => ID, { description: "The entry's id." })
  id!: string;

  @Field(() => GraphQLDateTime, { description: 'When it happened.' })
  createdAt!: Date;

  @Field(() => String, { description: "What happened, as plain text in the caller's language." })
  text?: string;
}
