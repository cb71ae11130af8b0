/** Their newer version of a form, with each field that has been edited here laid over it. */
export function mergeEdits<Values extends object>(
  opened: Values,
  typed: Values,
  theirs: Values,
): Values {
  const edited = Object.entries(typed).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(opened[name as keyof Values]),
  );
  return { ...theirs, ...Object.fromEntries(edited) };
}
