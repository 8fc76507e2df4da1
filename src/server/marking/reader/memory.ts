import { freemem, totalmem } from 'node:os';
import { ReaderUnavailable } from './errors.ts';
import { megabytes } from './model.ts';

/** The peak of the loaded process, rounded up. */
const NEEDED_BYTES = 2e9;

export function availableMemory(): number {
  const ours = process.memoryUsage.rss();
  // macOS counts its caches as used and compresses on demand, so its free figure is near zero on a healthy machine.
  const onMachine = process.platform === 'darwin' ? totalmem() - ours : freemem();
  // A cgroup's usage includes cached files, the model's among them, so only our own memory is taken off its limit.
  const limit = process.constrainedMemory() || Number.POSITIVE_INFINITY;
  return Math.max(0, Math.min(onMachine, limit - ours));
}

export function checkMemory(availableBytes: number): void {
  if (availableBytes >= NEEDED_BYTES) return;
  throw new ReaderUnavailable(
    `독해 모델을 실행할 메모리가 부족합니다(필요 ${megabytes(NEEDED_BYTES)}, 여유 ${megabytes(availableBytes)}). ` +
      '다른 프로그램을 닫거나 메모리를 늘리세요.',
  );
}
