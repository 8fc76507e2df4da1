interface Line {
  running: number;
  waiting: (() => void)[];
}

/**
 * Lets a few tasks of each key run at once, and the rest in order, so that one caller's flood delays only that caller.
 * It shares out this process's threads and memory. What must hold across processes is counted in `throttle.ts`.
 */
export function takingTurns({
  atOnce,
  mostWaiting,
  refusal,
}: {
  atOnce: number;
  mostWaiting: number;
  refusal: () => Error;
}) {
  const lines = new Map<string, Line>();

  /** Resolves, once it is the caller's turn, to the function that ends the turn. */
  return async function waitForTurn(key = ''): Promise<() => void> {
    const line = lines.get(key) ?? { running: 0, waiting: [] };
    lines.set(key, line);
    if (line.running < atOnce) line.running += 1;
    else if (line.waiting.length >= mostWaiting) throw refusal();
    else await new Promise<void>((begin) => line.waiting.push(begin));

    return () => {
      const next = line.waiting.shift();
      if (next) return next();
      line.running -= 1;
      if (line.running === 0) lines.delete(key);
    };
  };
}
