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
 * In units of a plain value. A guarded one takes long, because a denial builds a whole error.
 * A field whose resolver does more than these says so in its `work` extension.
 */
const WORK = { plain: 1, resolved: 3, guarded: 12 };

/** What one member of a list adds to an answer. The lists inside it are weighed by themselves. */
export class MemberWeight {
  work = 1;
  private fixedBytes = MIN_VALUE_BYTES;
  private readonly properties: string[];

  constructor(info: GraphQLResolveInfo) {
    const selected = this.addFields(info, info.returnType, info.fieldNodes);
    this.properties = selected.map(({ name }) => name.value);
  }

  /** Text that a resolver has yet to make is not known here, and is counted in the finished answer. */
  bytesOf(member: unknown): number {
    let bytes = this.fixedBytes + extraBytesOf(member);
    for (const property of this.properties) {
      bytes += extraBytesOf((member as Record<string, unknown> | null)?.[property]);
    }
    return bytes;
  }

  /** Gives one node for each field that is added. */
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
