import { Arg } from 'type-graphql';

export function ImageArg(): ReturnType<typeof Arg> {
  return Arg('image', () => String, {
    nullable: true,
    description: 'A PNG or JPEG picture of at most 150 kB, in base64. Null removes the picture.',
  });
}
