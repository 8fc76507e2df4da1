/** Stops waiting when the signal fires. The work itself goes on. */
export function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const leave = () => reject(signal.reason);
    if (signal.aborted) leave();
    signal.addEventListener('abort', leave);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', leave));
  });
}

/** Concurrent callers join one run of the work, which is cancelled when the last of them has left. */
export function shareWork(work: (signal: AbortSignal) => Promise<void>) {
  let run: { done: Promise<void>; cancel: AbortController; callers: number } | undefined;
  let settled: Promise<unknown> = Promise.resolve();

  function start() {
    const cancel = new AbortController();
    // A cancelled run may still be tidying up.
    const done = settled.then(() => work(cancel.signal));
    settled = done.catch(() => {});
    return { done, cancel, callers: 0 };
  }

  return {
    async join(signal?: AbortSignal): Promise<void> {
      signal?.throwIfAborted();
      run ??= start();
      const joined = run;
      joined.callers++;
      try {
        await untilAborted(joined.done, signal);
      } finally {
        if (--joined.callers === 0) {
          joined.cancel.abort();
          run = undefined;
        }
      }
    },
    cancel(reason: unknown): Promise<unknown> {
      run?.cancel.abort(reason);
      return settled;
    },
  };
}
