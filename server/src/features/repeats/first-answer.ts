import {
  isObjectType,
  Kind,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type DocumentNode,
  type FieldNode,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import { paced } from '../../platform/pacing';

/** This alias contains a space, so it cannot collide with one in a client's query. */
const ID_ALIAS = 'record id';

const ID_FIELD: FieldNode = {
  kind: Kind.FIELD,
  alias: { kind: Kind.NAME, value: ID_ALIAS },
  name: { kind: Kind.NAME, value: 'id' },
};

type Fields = Record<string, unknown>;

/** Adds every record's id to a query, so that the records in two responses can be matched. */
export function selectRecordIds(schema: GraphQLSchema, document: DocumentNode): DocumentNode {
  const types = new TypeInfo(schema);
  const leave = (node: SelectionSetNode): SelectionSetNode => {
    const type = types.getParentType();
    const hasId = isObjectType(type) && 'id' in type.getFields();
    return hasId ? { ...node, selections: [...node.selections, ID_FIELD] } : node;
  };
  return visit(document, visitWithTypeInfo(types, { SelectionSet: { leave } }));
}

/** Removes from a response the ids that `selectRecordIds` added. */
export async function removeRecordIds(answer: Fields): Promise<void> {
  for await (const fields of paced(objectsIn(answer))) Reflect.deleteProperty(fields, ID_ALIAS);
}

function* objectsIn(fields: Fields): Generator<Fields> {
  yield fields;
  for (const inner of Object.values(fields)) {
    if (hasFields(inner)) yield* objectsIn(inner);
  }
}

/**
 * Returns the first response without the parts that the caller may no longer see. `current` is the
 * response that the same query gets now. Whatever is null, empty or missing in it is withheld.
 */
export function stillVisible(first: unknown, current: unknown): unknown {
  if (first === undefined || current === null || current === '') return current;
  if (Array.isArray(first) && Array.isArray(current)) return stillVisibleItems(first, current);
  if (!hasFields(first) || !hasFields(current)) return first;
  if (first[ID_ALIAS] !== current[ID_ALIAS]) return current;

  const names = Object.keys(current);
  return Object.fromEntries(names.map((name) => [name, stillVisible(first[name], current[name])]));
}

function stillVisibleItems(first: unknown[], current: unknown[]): unknown[] {
  if (!first.every(isRecord)) {
    // These items have no ids to match. Keep the first list, unless the list is now empty or has
    // records nested in it.
    return current.length === 0 || first.some(holdsRecord) ? current : first;
  }
  const currentById = new Map(current.filter(isRecord).map((record) => [record[ID_ALIAS], record]));
  return first
    .filter((record) => currentById.has(record[ID_ALIAS]))
    .map((record) => stillVisible(record, currentById.get(record[ID_ALIAS])));
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !(value instanceof Date);
}

function isRecord(value: unknown): value is Fields {
  return hasFields(value) && ID_ALIAS in value;
}

function holdsRecord(value: unknown): boolean {
  return isRecord(value) || (hasFields(value) && Object.values(value).some(holdsRecord));
}
