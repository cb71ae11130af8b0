import { assertObjectType, type FieldNode, type GraphQLResolveInfo } from 'graphql';
import { Extensions } from 'type-graphql';

/**
 * Says which properties of its parent a resolver reads, so that the rest need not be fetched.
 * Without it, the whole row is fetched. A list that misses a property fails with that one's name.
 */
export function Reads<Parent>(...properties: (keyof Parent & string)[]): MethodDecorator {
  return Extensions({ reads: properties });
}

/** What these fields of a type read. Undefined, for everything, if a resolver has not said. */
export function propertiesRead(
  { schema }: GraphQLResolveInfo,
  typeName: string,
  fields: FieldNode[],
): string[] | undefined {
  const definitions = assertObjectType(schema.getType(typeName)).getFields();
  const properties = new Set<string>();
  // __typename has no definition, and reads nothing.
  for (const field of fields.flatMap(({ name }) => definitions[name.value] ?? [])) {
    const reads = field.resolve ? (field.extensions.reads as string[] | undefined) : [field.name];
    if (!reads) return undefined;
    for (const property of reads) properties.add(property);
  }
  return [...properties];
}
