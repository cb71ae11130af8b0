import { Field, ID, InputType, Int } from 'type-graphql';
import { OptionalField } from '../../../platform/graphql/optional-field';

@InputType({ description: 'Experience for the character in one seat.' })
class AwardInput {
  @Field(() => ID, { description: "The seat's id." })
  seatId!: string;

  @Field(() => Int, { description: 'From 0 to 5000.' })
  experience!: number;

  @OptionalField(
    () => Int,
    'To correct an award: what the seat was given. If it is not so: CONFLICT.',
  )
  replaces?: number | null;
}

@InputType({ description: 'How a session ended.' })
export class CompleteGameSessionInput {
  @OptionalField(() => String, 'What happened, as plain text. Omitted, it is kept.')
  recap?: string | null;

  @Field(() => [AwardInput], {
    defaultValue: [],
    description: 'A seat that has had its award is skipped, unless `replaces` is given.',
  })
  awards!: AwardInput[];
}
