import { print, type GraphQLResolveInfo } from 'graphql';

/** A stored hash of a password could be cracked far faster than the account's own. */
function withoutPasswords(name: string, value: unknown): unknown {
  return /password/i.test(name) ? undefined : value;
}

/**
 * What makes two requests for a mutation the same: its name, its arguments and what it selects.
 * Arguments count alike whether they came as variables or in the document.
 */
export function describeRequest(args: object, info: GraphQLResolveInfo): string {
  const selections = info.fieldNodes.flatMap(({ selectionSet }) => selectionSet ?? []);
  const selected = [...selections, ...Object.values(info.fragments)].map((node) =>
    // A fragment on Mutation itself would bring arguments, and so passwords.
    'typeCondition' in node && node.typeCondition.name.value === info.parentType.name
      ? ''
      : print(node),
  );
  return JSON.stringify([info.fieldName, args, selected], withoutPasswords);
}
