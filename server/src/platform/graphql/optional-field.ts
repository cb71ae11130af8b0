import { Field } from 'type-graphql';

type TypeOf = NonNullable<Parameters<typeof Field>[0]>;

/** A field that may be left out or null. */
export function OptionalField(type: TypeOf, description: string): PropertyDecorator {
  return Field(type, { nullable: true, description });
}
