import { Arg, Int } from 'type-graphql';

export function ExpectedVersionArg(): ReturnType<typeof Arg> {
  return Arg('expectedVersion', () => Int, {
    nullable: true,
    description: 'The version that was edited. If it is not the present one: CONFLICT.',
  });
}
