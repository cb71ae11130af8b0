import { Extensions, Field, Float, ObjectType } from 'type-graphql';

/** This allows two clock changes in each year in which a session can start, with room to spare. */
const MANY_CHANGES = { maxLength: 600 };

@ObjectType({ description: 'The rules by which the site converts the times of one zone.' })
export class TimeZone {
  @Field(() => String, { description: 'Its IANA name, properly spelt.' })
  name!: string;

  @Extensions(MANY_CHANGES)
  @Field(() => [Float], {
    description: 'When its clocks change, from 1970 to 2199, in milliseconds since 1970.',
  })
  changes!: readonly number[];

  @Extensions(MANY_CHANGES)
  @Field(() => [Float], {
    description: 'Minutes ahead of UTC: before the first change, and then after each.',
  })
  offsets!: readonly number[];
}
