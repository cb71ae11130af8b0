/** Parsed JSON, whose shape the test's own assertions check. */
export type Json = ReturnType<typeof JSON.parse>;

/** The value of a result's only root field. Throws if the result came with errors. */
export function onlyField({ data, errors }: { data?: unknown; errors?: unknown }): unknown {
  if (errors) throw new Error(JSON.stringify(errors));
  return Object.values(data as Record<string, unknown>)[0];
}

/** Returns a copy of a file's content as it was written before mechanics existed. */
export function withoutMechanics<Content>(content: Content): Content {
  const json = JSON.stringify(content, (key, value: unknown) =>
    key === 'mechanics' ? undefined : value,
  );
  return JSON.parse(json) as Content;
}
