import type { Probe } from '../../../marking/index.ts';

export async function loadModel(_folder: string, _threads: number) {
  return async ({ claims }: Probe) => claims.map(() => 0);
}
