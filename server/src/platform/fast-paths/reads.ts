import { assertObjectType, type FieldNode, type GraphQLResolveInfo } from 'graphql';
import { Extensions } from 'type-graphql';

/**
 * Declares which properties of its parent a resolver reads, so that the rest need not be fetched.
 * Without it, the whole row is fetched. Reading an unlisted property throws an error that names it.
 */
export function Reads<Parent>(...properties: (keyof Parent & string)[]): MethodDecorator {
  return Extensions({ reads: properties });
}

/** Lists the properties that these fields read, or returns undefined if one lacks `@Reads`. */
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
