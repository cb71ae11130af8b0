import {
  assertObjectType,
  Kind,
  type FieldNode,
  type GraphQLResolveInfo,
  type SelectionSetNode,
} from 'graphql';
import { Extensions } from 'type-graphql';

/** Says which properties of its parent a resolver reads, so that the rest need not be fetched. */
export function Reads<Parent>(...properties: (keyof Parent & string)[]): MethodDecorator {
  return Extensions({ reads: properties });
}

/** The fields selected inside these, through any fragments, and whether or not they are skipped. */
export function subfields(
  { fragments }: GraphQLResolveInfo,
  of: readonly FieldNode[],
): FieldNode[] {
  const spread = new Set<string>();
  const fieldsIn = (set: SelectionSetNode | undefined): FieldNode[] =>
    (set?.selections ?? []).flatMap((node) => {
      if (node.kind === Kind.FIELD) return [node];
      if (node.kind === Kind.INLINE_FRAGMENT) return fieldsIn(node.selectionSet);
      if (spread.has(node.name.value)) return [];
      spread.add(node.name.value);
      return fieldsIn(fragments[node.name.value]?.selectionSet);
    });
  return of.flatMap((field) => fieldsIn(field.selectionSet));
}

export function named(fields: FieldNode[], ...names: string[]): FieldNode[] {
  return fields.filter(({ name }) => names.includes(name.value));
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
