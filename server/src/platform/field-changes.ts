export interface FieldChange {
  field: string;
  before: string | null;
  after: string | null;
}

type Fields = Map<string, string>;

/** Returns a list item's `name`, if it has one that is not blank. */
export function nameOf(member: unknown): string | undefined {
  const name = (member as { name?: unknown } | null | undefined)?.name;
  return typeof name === 'string' && name.trim() ? name.trim() : undefined;
}

/** Returns the path segment for a list item: `["Mystic"]` if it has a name, otherwise `[3]`. */
export function memberPath(member: unknown, index: number): string {
  return `[${JSON.stringify(nameOf(member) ?? index)}]`;
}

/** The fields that differ between two versions of a JSON record. */
export function fieldChanges(before: object | null, after: object | null): FieldChange[] {
  const oldFields = flatten(before);
  const newFields = flatten(after);
  return [...new Set([...newFields.keys(), ...oldFields.keys()])]
    .map((field) => ({
      field,
      before: oldFields.get(field) ?? null,
      after: newFields.get(field) ?? null,
    }))
    .filter((change) => change.before !== change.after);
}

function flatten(value: unknown, path = '', fields: Fields = new Map()): Fields {
  if (value === null || value === undefined || value === '') return fields;
  if (Array.isArray(value)) return flattenList(value, path, fields);
  if (typeof value === 'string') return fields.set(path, value);
  if (typeof value !== 'object') return fields.set(path, JSON.stringify(value));

  for (const [key, inner] of Object.entries(value)) {
    flatten(inner, path ? `${path}.${key}` : key, fields);
  }
  return fields;
}

function flattenList(list: unknown[], path: string, fields: Fields): Fields {
  if (list.every((member) => typeof member === 'string'))
    return flatten(list.join('\n'), path, fields);

  const names = list.map(nameOf);
  const hasUniqueNames = !names.includes(undefined) && new Set(names).size === names.length;
  // The list of names is a field of its own, so that reordering shows as one change.
  if (hasUniqueNames) fields.set(path, names.join('\n'));
  list.forEach((member, index) => {
    if (!hasUniqueNames) return flatten(member, `${path}[${index}]`, fields);
    return flatten({ ...(member as object), name: null }, path + memberPath(member, index), fields);
  });
  return fields;
}
