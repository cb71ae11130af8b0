import { Extensions, Field, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'One field that an update would change in later sessions.' })
export class SeriesFieldChange {
  @Field(() => String, { description: 'The name of a field of GameSession, such as isPublic.' })
  field!: string;

  @Field(() => Int, { description: 'In how many of the later sessions it would change.' })
  sessionCount!: number;
}

@ObjectType({ description: 'What an update with andFollowing would do to the later sessions.' })
export class SeriesUpdatePreview {
  @Field(() => Int, { description: 'How many later sessions the update would reach.' })
  sessionCount!: number;

  @Extensions({ maxLength: 20 })
  @Field(() => [SeriesFieldChange], { description: 'Empty if they all have these values already.' })
  changes!: SeriesFieldChange[];
}
