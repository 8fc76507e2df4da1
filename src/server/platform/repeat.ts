/** Runs work on a timer, never two passes at once. It must not reject. Returns a stop that waits for the last pass. */
export function repeat(intervalMs: number, work: (stopping: AbortSignal) => Promise<unknown>): () => Promise<void> {
  const stopping = new AbortController();
  let running: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    running ??= work(stopping.signal).finally(() => (running = undefined));
  }, intervalMs);
  return async () => {
    stopping.abort();
    clearInterval(timer);
    await running;
  };
}
