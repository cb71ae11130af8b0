/** Runs `work` again and again, never twice at once. The stop that it gives lets a run finish. */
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
