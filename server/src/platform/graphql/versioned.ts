import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType()
export abstract class Versioned {
  @Field(() => Int, { description: 'Rises with each edit. Pass it as expectedVersion.' })
  version!: number;
}
