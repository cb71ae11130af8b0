import {
  getNamedType,
  getNullableType,
  isInterfaceType,
  isListType,
  isObjectType,
  type FieldNode,
  type GraphQLField,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
} from 'graphql';
import { MIN_VALUE_BYTES } from './json-bytes';
import { isGuarded } from './operation-size';
import { subfields } from './subfields';

/**
 * The work of resolving a field, relative to a plain value. A guarded field is slow because a
 * denial builds an error. A slower resolver declares its own figure in a `work` extension.
 */
const WORK = { plain: 1, resolved: 3, guarded: 12 };

/**
 * The bytes and work that one list item adds to a response. Nested lists are counted separately.
 */
export class ListItemWeight {
  work = 1;
  private fixedBytes = MIN_VALUE_BYTES;
  private readonly properties: string[];

  constructor(info: GraphQLResolveInfo) {
    const selected = this.addFields(info, info.returnType, info.fieldNodes);
    this.properties = selected.map(({ name }) => name.value);
  }

  /** Estimates an item's size. Text that a resolver computes is only counted in the final check. */
  bytesOf(member: unknown): number {
    let bytes = this.fixedBytes + extraBytesOf(member);
    for (const property of this.properties) {
      bytes += extraBytesOf((member as Record<string, unknown> | null)?.[property]);
    }
    return bytes;
  }

  /** Adds the selected fields to the totals, and returns one node for each response name. */
  private addFields(
    info: GraphQLResolveInfo,
    type: GraphQLOutputType,
    nodes: readonly FieldNode[],
  ): FieldNode[] {
    const parent = getNamedType(type);
    const definitions = isObjectType(parent) || isInterfaceType(parent) ? parent.getFields() : {};
    const groups = new Map<string, [FieldNode, ...FieldNode[]]>();
    for (const node of subfields(info, nodes)) {
      const key = (node.alias ?? node.name).value;
      groups.set(key, [node, ...(groups.get(key) ?? [])]);
    }

    for (const [key, group] of groups) {
      const field = definitions[group[0].name.value];
      this.fixedBytes += key.length + MIN_VALUE_BYTES;
      this.work += field ? workOf(field) : WORK.plain;
      if (field && !isListType(getNullableType(field.type)))
        this.addFields(info, field.type, group);
    }
    return [...groups.values()].map(([node]) => node);
  }
}

function workOf(field: GraphQLField<unknown, unknown>): number {
  if (typeof field.extensions.work === 'number') return field.extensions.work;
  if (isGuarded(field)) return WORK.guarded;
  return field.resolve ? WORK.resolved : WORK.plain;
}

function extraBytesOf(value: unknown): number {
  return typeof value === 'string' ? Math.max(0, value.length - MIN_VALUE_BYTES) : 0;
}
