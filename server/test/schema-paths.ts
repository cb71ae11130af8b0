import { getNamedType, isObjectType, type GraphQLField, type GraphQLObjectType } from 'graphql';

export type Field = GraphQLField<unknown, unknown>;

/** Lists every chain of fields from `from` to the type `target` that visits no type twice. */
export function pathsTo(target: string, from: GraphQLObjectType, passed: string[] = []): Field[][] {
  if (from.name === target) return [[]];
  if (passed.includes(from.name)) return [];
  return Object.values(from.getFields()).flatMap((field) => {
    const type = getNamedType(field.type);
    if (!isObjectType(type)) return [];
    return pathsTo(target, type, [...passed, from.name]).map((rest) => [field, ...rest]);
  });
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
