/**
 * Returns the fields that changed since a form opened. Sending the rest could undo another device's
 * edit.
 */
export function changedFields<Values extends object>(
  opened: Partial<Values> | undefined,
  values: Values,
): Partial<Values> {
  const names = Object.keys(values) as (keyof Values)[];
  const changed = names.filter((name) => values[name] !== opened?.[name]);
  return Object.fromEntries(changed.map((name) => [name, values[name]])) as Partial<Values>;
}
