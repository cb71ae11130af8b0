import {
  getDirectiveValues,
  GraphQLIncludeDirective,
  Kind,
  type FieldNode,
  type GraphQLResolveInfo,
  type SelectionSetNode,
} from 'graphql';

/** Lists the fields selected inside these fields, expanding fragments and ignoring `@skip`. */
export function subfields(
  { fragments }: GraphQLResolveInfo,
  parents: readonly FieldNode[],
): FieldNode[] {
  const seenFragments = new Set<string>();
  const fieldsIn = (set: SelectionSetNode | undefined): FieldNode[] =>
    (set?.selections ?? []).flatMap((node) => {
      if (node.kind === Kind.FIELD) return [node];
      if (node.kind === Kind.INLINE_FRAGMENT) return fieldsIn(node.selectionSet);
      if (seenFragments.has(node.name.value)) return [];
      seenFragments.add(node.name.value);
      return fieldsIn(fragments[node.name.value]?.selectionSet);
    });
  return parents.flatMap((field) => fieldsIn(field.selectionSet));
}

export function named(fields: FieldNode[], ...names: string[]): FieldNode[] {
  return fields.filter(({ name }) => names.includes(name.value));
}

/** Whether a field's own `@include`, if it has one, lets it into the answer. */
export function isIncluded({ variableValues }: GraphQLResolveInfo, field: FieldNode): boolean {
  return getDirectiveValues(GraphQLIncludeDirective, field, variableValues)?.if !== false;
}
