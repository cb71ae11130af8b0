import {
  getArgumentValues,
  getNamedType,
  getNullableType,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  type DocumentNode,
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
  type ValueNode,
} from 'graphql';
import { IntrospectionCosts } from './introspection-costs';
import { jsonBytes } from './json-bytes';
import { costExceeded, limitExceeded, LIMITS } from './limits';
import { checkVariables } from './variables';

/**
 * Most unpaged lists are short, and a session has at most this many seats. Longer ones declare a
 * `maxLength`. If a list turns out longer than assumed, the `AnswerMeter` still limits it.
 */
const ASSUMED_LIST_LENGTH = 8;

/** An object costs 1. A guarded value costs most, because a denial builds a whole error. */
const VALUE_COST = { plain: 0.1, guarded: 5 };

/** Large variables add to the cost, because every field that uses one reads it again. */
const VARIABLE_BYTES_PER_POINT = 1000;

interface Size {
  depth: number;
  aliases: number;
  /** An estimate of how large the response could be. */
  cost: number;
  pageSize: number;
}

const ZERO_SIZE: Size = { depth: 0, aliases: 0, cost: 0, pageSize: 0 };

export interface ValidOperation {
  schema: GraphQLSchema;
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables: Record<string, unknown> | null | undefined;
}

/** Returns a validated operation's cost. Throws if it has a bad variable, or breaks a limit. */
export function admitOperation(request: ValidOperation): number {
  const { schema, operation } = request;
  const rootType = schema.getRootType(operation.operation) ?? undefined;
  const measurer = new Measurer(request, checkVariables(schema, operation, request.variables));
  const size = measurer.selections(operation.selectionSet, rootType);
  const limits = ['pageSize', 'depth', 'aliases', 'cost'] as const;
  const broken = limits.find((limit) => size[limit] > LIMITS[limit]);
  // Tenths do not add up exactly, so the sum is rounded to one before it is rounded up.
  const cost = Math.ceil(Number(size.cost.toFixed(1)));
  if (broken) throw broken === 'cost' ? costExceeded(cost) : limitExceeded(broken);
  return cost;
}

class Measurer {
  /** Without this cache, fragments that each spread the next twice would take exponential time. */
  private readonly fragmentSizes = new Map<string, Size>();
  private readonly variableCosts = new Map<string, number>();
  private readonly introspection: IntrospectionCosts;

  constructor(
    private readonly request: ValidOperation,
    private readonly variables: Record<string, unknown>,
  ) {
    this.introspection = new IntrospectionCosts(request.schema, request.document, variables);
    for (const [name, value] of Object.entries(variables)) {
      this.variableCosts.set(name, jsonBytes(value) / VARIABLE_BYTES_PER_POINT);
    }
  }

  selections(set: SelectionSetNode | undefined, parent: GraphQLNamedType | undefined): Size {
    const total = { ...ZERO_SIZE };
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
    const hasFields = isObjectType(parent) || isInterfaceType(parent);
    const field = hasFields ? parent.getFields()[node.name.value] : undefined;
    const inner = this.selections(node.selectionSet, getNamedType(field?.type));
    const aliases = inner.aliases + (node.alias ? 1 : 0);
    // Only introspection fields have no definition here. Their cost limit also bounds their depth.
    if (!field)
      return { ...ZERO_SIZE, aliases, cost: VALUE_COST.plain + this.introspection.of(node) };

    const denialCost = isGuarded(field) ? VALUE_COST.guarded : 0;
    const workCost = Number(field.extensions.cost ?? 0) + this.argumentsCost(node);
    if (!node.selectionSet) {
      const cost = workCost + (denialCost || VALUE_COST.plain);
      return { ...ZERO_SIZE, aliases, depth: 1, cost };
    }

    const pageSize = this.pageSize(field, node);
    const answerCost =
      pageSize === undefined ? listLength(field) * (1 + inner.cost) : 1 + pageSize * inner.cost;
    return {
      aliases,
      depth: inner.depth + 1,
      pageSize: Math.max(inner.pageSize, pageSize ?? 0),
      cost: workCost + Math.max(answerCost, denialCost),
    };
  }

  private argumentsCost(node: FieldNode): number {
    const names = (node.arguments ?? []).flatMap(({ value }) => variablesIn(value));
    return names.reduce((sum, name) => sum + (this.variableCosts.get(name) ?? 0), 0);
  }

  private pageSize(field: GraphQLField<unknown, unknown>, node: FieldNode): number | undefined {
    const argument = field.args.find(({ name }) => name === 'first');
    if (!argument) return undefined;
    const { first } = getArgumentValues({ ...field, args: [argument] }, node, this.variables);
    // A negative page size must not cancel out another field's cost.
    return Math.max(1, Number(first ?? argument.defaultValue));
  }
}

function variablesIn(node: ValueNode): string[] {
  if (node.kind === Kind.VARIABLE) return [node.name.value];
  if (node.kind === Kind.LIST) return node.values.flatMap(variablesIn);
  if (node.kind === Kind.OBJECT) return node.fields.flatMap(({ value }) => variablesIn(value));
  return [];
}

export function isGuarded(field: GraphQLField<unknown, unknown>): boolean {
  return field.astNode?.directives?.some(({ name }) => name.value === 'auth') ?? false;
}

function listLength(field: GraphQLField<unknown, unknown>): number {
  // A connection's nodes are counted by its page size.
  const isPlainList = isListType(getNullableType(field.type)) && field.name !== 'nodes';
  return isPlainList ? Number(field.extensions.maxLength ?? ASSUMED_LIST_LENGTH) : 1;
}
