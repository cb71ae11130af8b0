/** Runs `work` at an interval, never twice at once. The returned stop function awaits any run. */
export function repeat(
  intervalMs: number,
  work: () => Promise<void>,
  onError: (error: unknown) => void,
  { firstAfterMs = intervalMs } = {},
): () => Promise<void> {
  let running: Promise<void> | undefined;
  const run = (): void => {
    timer = setTimeout(run, intervalMs);
    running ??= work()
      .catch(onError)
      .finally(() => (running = undefined));
  };
  let timer = setTimeout(run, firstAfterMs);

  return async () => {
    clearTimeout(timer);
    await running;
  };
}
