import { once } from 'node:events';
import type { Pair, Reading } from '../../marking/index.ts';
import { forkEntry } from '../platform/child-process.ts';
import type { Reply } from './child.ts';
import { ReaderCrashed, ReaderUnavailable } from './errors.ts';
import type { ReaderSettings } from './settings.ts';

/** Far longer than loading and one pair take, even at low priority on a busy machine. */
const HUNG_AFTER_MS = 5 * 60_000;

const cannotLoad = (detail: string) =>
  new ReaderUnavailable(
    `이 컴퓨터(${process.platform} ${process.arch})에서 독해 모델을 불러올 수 없습니다(${detail}). ` +
      'Windows, macOS나 glibc를 쓰는 Linux에 다시 설치하거나, NONSUL_JUDGE=rules로 독해 모델을 끄세요.',
  );

/** One life of the child process. It reads one pair at a time, and ends by itself when idle. */
export function startReaderProcess(settings: ReaderSettings, idleMs: number) {
  const child = forkEntry('reader-child', [settings.folder, String(settings.threads)]);
  const life = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const exited = new Promise<void>((resolve) => {
    const end = (cause: unknown) => {
      void stop(String(cause));
      resolve();
    };
    child.on('exit', (code, signal) => end(signal ?? `종료 코드 ${code}`));
    child.on('error', (error: NodeJS.ErrnoException) => end(error.code));
  });

  function stop(cause = '종료됨'): Promise<void> {
    clearTimeout(timer);
    life.abort(new ReaderCrashed(cause));
    child.ref();
    // It holds nothing worth saving, and may be too deep in the model to hear anything gentler.
    child.kill('SIGKILL');
    return exited;
  }

  function stopAfter(ms: number, cause?: string) {
    clearTimeout(timer);
    timer = setTimeout(stop, ms, cause);
    return timer;
  }

  async function read(pair: Pair): Promise<Reading> {
    // While a reply is due, this timer is all that keeps the parent alive.
    stopAfter(HUNG_AFTER_MS, '응답이 없음');
    // A send fails only if the child has died, which its exit reports.
    child.send(pair, () => {});
    const [reply] = (await once(child, 'message', { signal: life.signal }).catch(() => {
      throw life.signal.reason;
    })) as [Reply];
    if ('loadFailure' in reply) {
      await stop();
      throw cannotLoad(reply.loadFailure);
    }
    stopAfter(idleMs).unref();
    return reply.reading;
  }

  child.unref();
  child.channel?.unref();
  return { read, stop, runningPid: () => (life.signal.aborted ? undefined : child.pid) };
}

export type ReaderProcess = ReturnType<typeof startReaderProcess>;
