import { getNamedType, isObjectType, type GraphQLField, type GraphQLObjectType } from 'graphql';

export type Field = GraphQLField<unknown, unknown>;

/** Lists every chain of fields from `from` to the type `target` that visits no type twice. */
function allPathsTo(target: string, from: GraphQLObjectType, passed: string[] = []): Field[][] {
  if (from.name === target) return [[]];
  if (passed.includes(from.name)) return [];
  return Object.values(from.getFields()).flatMap((field) => {
    const type = getNamedType(field.type);
    if (!isObjectType(type)) return [];
    return allPathsTo(target, type, [...passed, from.name]).map((rest) => [field, ...rest]);
  });
}

/**
 * Lists the shortest chains from each root field to each field that gives a `target`. Sessions and
 * campaigns lead to each other, so the longer chains are thousands of detours to the same fields.
 */
export function pathsTo(target: string, root: GraphQLObjectType): Field[][] {
  const paths = allPathsTo(target, root);
  const isShortcutOf = (other: Field[], path: Field[]): boolean =>
    other.length < path.length && other[0] === path[0] && other.at(-1) === path.at(-1);
  return paths.filter((path) => !paths.some((other) => isShortcutOf(other, path)));
}

/** The objects at the end of a path in an answer, through any lists on the way. */
export function objectsAt(value: unknown, path: Field[]): Record<string, unknown>[] {
  if (Array.isArray(value)) return value.flatMap((item) => objectsAt(item, path));
  if (!value) return [];
  const object = value as Record<string, unknown>;
  const [next, ...rest] = path;
  return next ? objectsAt(object[next.name], rest) : [object];
}

/** Returns the smallest valid selection for a field of any type. */
export function bareSelection(field: Field): string {
  return isObjectType(getNamedType(field.type)) ? '{ __typename }' : '';
}
