import { Field, ID, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'Someone who waits for a seat, or for approval.' })
export class WaitlistEntry {
  @Field(() => ID, { description: "The entry's id." })
  id!: string;

  @Field(() => Int, {
    description: 'From 1: in the waitlist or, until approved, among the requests.',
  })
  position!: number;

  @Field(() => String, { description: "The character's name." })
  characterName!: string;

  @Field(() => String, { description: "The name of the character's class." })
  characterClass!: string;

  @Field(() => Int, { description: "The character's level." })
  characterLevel!: number;

  @Field(() => Boolean, { description: 'False while it is a request.' })
  isApproved!: boolean;

  @Field(() => Boolean, {
    description: 'If not, it is passed over for a seat, and keeps its place.',
  })
  isInLevelRange!: boolean;

  /** This is not in the API. The `player` field's resolver reads it. */
  playerId!: string;
}
