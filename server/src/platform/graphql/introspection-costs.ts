import {
  __Schema,
  __Type,
  getNamedType,
  isObjectType,
  Kind,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import { fragmentsOf } from './fragments';
import { LIMITS } from './limits';

/** These match the costs of ordinary fields in operation-size.ts. */
const COST = { object: 1, value: 0.1 };

/**
 * Works out the cost of introspection by counting what this schema would really return. Any assumed
 * list length would be far too short for some lists, or so long that every tool was refused.
 */
export class IntrospectionCosts {
  /** The total for the whole operation, so that counting can stop once it passes the limit. */
  private total = 0;
  private readonly fragments: Map<string, SelectionSetNode>;

  constructor(
    private readonly schema: GraphQLSchema,
    document: DocumentNode,
    private readonly variables: Record<string, unknown>,
  ) {
    this.fragments = fragmentsOf(document);
  }

  /** Returns the cost of a `__schema` or `__type` field, and 0 for any other field. */
  of({ name, selectionSet, arguments: given }: FieldNode): number {
    const before = this.total;
    if (name.value === '__schema') this.addObject(selectionSet, __Schema, this.schema);
    if (name.value === '__type' && given?.[0]) {
      const typeName = String(valueFromASTUntyped(given[0].value, this.variables));
      this.addObject(selectionSet, __Type, this.schema.getType(typeName));
    }
    return this.total - before;
  }

  private addObject(
    set: SelectionSetNode | undefined,
    type: GraphQLObjectType,
    source: unknown,
  ): void {
    if (!source) return;
    this.total += COST.object;
    this.addSelections(set, type, source);
  }

  private addSelections(
    set: SelectionSetNode | undefined,
    type: GraphQLObjectType,
    source: unknown,
  ): void {
    for (const node of set?.selections ?? []) {
      if (this.total > LIMITS.cost) return;
      this.total += COST.value;
      if (node.kind === Kind.FIELD) this.addField(node, type, source);
      else if (node.kind === Kind.INLINE_FRAGMENT)
        this.addSelections(node.selectionSet, type, source);
      else this.addSelections(this.fragments.get(node.name.value), type, source);
    }
  }

  private addField(
    { name, selectionSet }: FieldNode,
    parent: GraphQLObjectType,
    source: unknown,
  ): void {
    const field = selectionSet && parent.getFields()[name.value];
    const type = field && getNamedType(field.type);
    if (!field || !isObjectType(type)) return;

    const info = { schema: this.schema } as GraphQLResolveInfo;
    const found: unknown = field.resolve?.(source, { includeDeprecated: true }, undefined, info);
    for (const member of Array.isArray(found) ? found : [found]) {
      this.addObject(selectionSet, type, member);
    }
  }
}
