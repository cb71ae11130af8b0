import { Kind, type FieldNode, type GraphQLResolveInfo, type SelectionSetNode } from 'graphql';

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
