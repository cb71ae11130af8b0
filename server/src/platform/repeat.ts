/** Runs `work` again and again, never twice at once. The stop that it gives lets a run finish. */
export function repeat(
  intervalMs: number,
  work: () => Promise<void>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= work()
      .catch(onError)
      .finally(() => (running = undefined));
  }, intervalMs);

  return async () => {
    clearInterval(timer);
    await running;
  };
}
