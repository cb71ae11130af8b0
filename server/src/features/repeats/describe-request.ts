import { print, type GraphQLResolveInfo } from 'graphql';

/** Leaves out passwords, because a request's fast hash is far easier to crack than Argon2. */
function withoutPasswords(name: string, value: unknown): unknown {
  return /password/i.test(name) ? undefined : value;
}

/**
 * Returns a string that is equal for two requests with the same mutation, arguments and selected
 * fields. It makes no difference whether the arguments were variables or written inline.
 */
export function describeRequest(args: object, info: GraphQLResolveInfo): string {
  const selections = info.fieldNodes.flatMap(({ selectionSet }) => selectionSet ?? []);
  const selected = [...selections, ...Object.values(info.fragments)].map((node) =>
    // Skip fragments on Mutation itself, because they contain arguments, which may be passwords.
    'typeCondition' in node && node.typeCondition.name.value === info.parentType.name
      ? ''
      : print(node),
  );
  return JSON.stringify([info.fieldName, args, selected], withoutPasswords);
}
