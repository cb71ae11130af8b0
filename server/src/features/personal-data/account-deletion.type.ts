import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: "What deleting the caller's account would do." })
export class AccountDeletionPreview {
  @Field(() => Int, { description: 'How many characters would be deleted.' })
  charactersDeleted!: number;

  @Field(() => Int, {
    description: 'How many unfinished sessions with players would be cancelled.',
  })
  sessionsCancelled!: number;
}
