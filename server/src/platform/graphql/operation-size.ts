import {
  getArgumentValues,
  getNamedType,
  getNullableType,
  getVariableValues,
  isListType,
  isObjectType,
  Kind,
  type DocumentNode,
  type FieldNode,
  type GraphQLError,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { limitExceeded, LIMITS } from './limits';

/** Lists without paging are short: a full table has this many seats. Others state a `maxLength`. */
const ASSUMED_LIST_LENGTH = 8;

/** An object costs 1. A guarded value costs most, because a denial builds a whole error. */
const VALUE_COST = { plain: 0.1, guarded: 5 };

interface Size {
  depth: number;
  aliases: number;
  /** How much the answer could hold. */
  cost: number;
  pageSize: number;
}

const NOTHING: Size = { depth: 0, aliases: 0, cost: 0, pageSize: 0 };

export interface ValidOperation {
  schema: GraphQLSchema;
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables: Record<string, unknown> | null | undefined;
}

/** The first limit that a validated operation breaks, with page sizes in variables counted. */
export function findBrokenLimit(request: ValidOperation): GraphQLError | undefined {
  const { schema, operation } = request;
  const { coerced } = getVariableValues(
    schema,
    operation.variableDefinitions ?? [],
    request.variables ?? {},
  );
  // Execution will reject bad variables before it runs anything.
  if (!coerced) return undefined;

  const rootType = schema.getRootType(operation.operation) ?? undefined;
  const size = new Measurer(request, coerced).selections(operation.selectionSet, rootType);
  const limits = ['pageSize', 'depth', 'aliases', 'cost'] as const;
  const broken = limits.find((limit) => size[limit] > LIMITS[limit]);
  return broken && limitExceeded(broken);
}

class Measurer {
  /** Remembered, or fragments that spread each other twice would take exponential time. */
  private readonly fragmentSizes = new Map<string, Size>();

  constructor(
    private readonly request: ValidOperation,
    private readonly variables: Record<string, unknown>,
  ) {}

  selections(set: SelectionSetNode | undefined, parent: GraphQLNamedType | undefined): Size {
    const total = { ...NOTHING };
    for (const selection of set?.selections ?? []) {
      const size = this.selection(selection, parent);
      total.depth = Math.max(total.depth, size.depth);
      total.pageSize = Math.max(total.pageSize, size.pageSize);
      total.aliases += size.aliases;
      total.cost += size.cost;
    }
    return total;
  }

  private selection(node: SelectionNode, parent: GraphQLNamedType | undefined): Size {
    if (node.kind === Kind.FIELD) return this.field(node, parent);
    if (node.kind === Kind.FRAGMENT_SPREAD) return this.fragment(node.name.value);
    const condition = node.typeCondition?.name.value;
    const type = condition ? this.request.schema.getType(condition) : parent;
    return this.selections(node.selectionSet, type);
  }

  private fragment(name: string): Size {
    const known = this.fragmentSizes.get(name);
    if (known) return known;

    const definition = this.request.document.definitions
      .filter((node) => node.kind === Kind.FRAGMENT_DEFINITION)
      .find((node) => node.name.value === name);
    const type = definition && this.request.schema.getType(definition.typeCondition.name.value);
    const size = this.selections(definition?.selectionSet, type);
    this.fragmentSizes.set(name, size);
    return size;
  }

  private field(node: FieldNode, parent: GraphQLNamedType | undefined): Size {
    const field = isObjectType(parent) ? parent.getFields()[node.name.value] : undefined;
    const inner = this.selections(node.selectionSet, getNamedType(field?.type));
    const aliases = inner.aliases + (node.alias ? 1 : 0);
    // Introspection has no field definition here. graphql-js bounds its depth itself.
    if (!field) return { ...NOTHING, aliases };
    const denialCost = isGuarded(field) ? VALUE_COST.guarded : 0;
    if (!node.selectionSet)
      return { ...NOTHING, aliases, depth: 1, cost: denialCost || VALUE_COST.plain };

    const pageSize = this.pageSize(field, node);
    const answerCost =
      pageSize === undefined ? listLength(field) * (1 + inner.cost) : 1 + pageSize * inner.cost;
    return {
      aliases,
      depth: inner.depth + 1,
      pageSize: Math.max(inner.pageSize, pageSize ?? 0),
      cost: Math.max(answerCost, denialCost),
    };
  }

  private pageSize(field: GraphQLField<unknown, unknown>, node: FieldNode): number | undefined {
    const argument = field.args.find(({ name }) => name === 'first');
    if (!argument) return undefined;
    const { first } = getArgumentValues({ ...field, args: [argument] }, node, this.variables);
    // A negative size must not pay for another field's cost.
    return Math.max(1, Number(first ?? argument.defaultValue));
  }
}

function isGuarded(field: GraphQLField<unknown, unknown>): boolean {
  return field.astNode?.directives?.some(({ name }) => name.value === 'auth') ?? false;
}

function listLength(field: GraphQLField<unknown, unknown>): number {
  // A connection's nodes are counted by its page size.
  const isPlainList = isListType(getNullableType(field.type)) && field.name !== 'nodes';
  return isPlainList ? Number(field.extensions.maxLength ?? ASSUMED_LIST_LENGTH) : 1;
}
