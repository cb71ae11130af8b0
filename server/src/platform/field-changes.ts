export interface FieldChange {
  field: string;
  before: string | null;
  after: string | null;
}

type Fields = Map<string, string>;

/** The name by which people know a member of a list, if it has one. */
export function nameOf(member: unknown): string | undefined {
  const name = (member as { name?: unknown } | null | undefined)?.name;
  return typeof name === 'string' && name.trim() ? name.trim() : undefined;
}

/** How a path goes on into a list: `["Mystic"]` where the member has a name, else `[3]`. */
export function memberPath(member: unknown, index: number): string {
  return `[${JSON.stringify(nameOf(member) ?? index)}]`;
}

/** The fields that differ between two versions of a JSON record. */
export function fieldChanges(before: object | null, after: object | null): FieldChange[] {
  const [was, is] = [flatten(before), flatten(after)];
  return [...new Set([...is.keys(), ...was.keys()])]
    .map((field) => ({ field, before: was.get(field) ?? null, after: is.get(field) ?? null }))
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
  const goesByName = !names.includes(undefined) && new Set(names).size === names.length;
  // The names stand as a field of their own, so that a new order shows as one change.
  if (goesByName) fields.set(path, names.join('\n'));
  list.forEach((member, index) => {
    if (!goesByName) return flatten(member, `${path}[${index}]`, fields);
    return flatten({ ...(member as object), name: null }, path + memberPath(member, index), fields);
  });
  return fields;
}
