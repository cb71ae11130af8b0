import { GraphQLDateTime } from 'graphql-scalars';
import { InputType, Int } from 'type-graphql';
import { OptionalField } from '../../../platform/graphql/optional-field';

@InputType({
  description: 'A condition on text. Case and accents are ignored, and no character is special.',
})
export class TextFilter {
  @OptionalField(() => String, 'It has this anywhere in it.')
  contains?: string | null;

  @OptionalField(() => String, 'It is this and no more.')
  equals?: string | null;
}

@InputType({ description: 'A range of whole numbers, with both ends included.' })
export class NumberRange {
  @OptionalField(() => Int, 'At least this.')
  min?: number | null;

  @OptionalField(() => Int, 'At most this.')
  max?: number | null;
}

@InputType({ description: 'A span of time. Every bound that is given must hold.' })
export class TimeRange {
  @OptionalField(() => GraphQLDateTime, 'At or after this.')
  from?: Date | null;

  @OptionalField(() => GraphQLDateTime, 'Before this.')
  before?: Date | null;

  @OptionalField(
    () => Int,
    'At or after now plus this many days of 24 hours. Negative for the past.',
  )
  fromNowPlusDays?: number | null;

  @OptionalField(() => Int, 'Before now plus this many days: -60 is more than 60 days ago.')
  beforeNowPlusDays?: number | null;
}
