import { rmSync } from 'node:fs';

/** Removes `path` when the work ends, or when the process exits before that. `release` closes what is open in it. */
export async function removingAfter<Result>(path: string, work: () => Promise<Result>, release?: () => void) {
  const remove = () => {
    release?.();
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', remove);
  try {
    return await work();
  } finally {
    process.off('exit', remove);
    remove();
  }
}
