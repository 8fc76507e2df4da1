import { once } from 'node:events';
import type { Probe } from '../../../marking/index.ts';
import { forkEntry, superviseChild } from '../../platform/child-process.ts';
import type { ReaderSettings } from '../../platform/reader-settings.ts';
import type { Reply } from './child.ts';
import { ReaderCrashed, ReaderUnavailable } from './errors.ts';

/** Far longer than loading and one answer take, even at low priority on a busy machine. */
const HUNG_AFTER_MS = 5 * 60_000;

const cannotLoad = (detail: string) =>
  new ReaderUnavailable(
    `이 컴퓨터(${process.platform} ${process.arch})에서 독해 모델을 불러올 수 없습니다(${detail}). ` +
      'Windows, macOS나 glibc를 쓰는 Linux에 다시 설치하거나, NONSUL_JUDGE=rules로 독해 모델을 끄세요.',
  );

/** One life of the child process. It reads one answer at a time, and ends by itself when idle. */
export function startReaderProcess(settings: ReaderSettings, idleMs: number) {
  const child = forkEntry('reader-child', [settings.folder, String(settings.threads)]);
  const ended = new AbortController();
  const life = superviseChild(child, (cause) => ended.abort(new ReaderCrashed(cause)));

  async function read(probe: Probe): Promise<number[]> {
    life.expectReplyWithin(HUNG_AFTER_MS);
    life.send(probe);
    const [reply] = (await once(child, 'message', { signal: ended.signal }).catch(() => {
      throw ended.signal.reason;
    })) as [Reply];
    if ('loadFailure' in reply) {
      await life.stop();
      throw cannotLoad(reply.loadFailure);
    }
    life.stopIfIdleFor(idleMs);
    return reply.reading;
  }

  return { read, stop: life.stop, runningPid: () => (life.isRunning() ? child.pid : undefined) };
}

export type ReaderProcess = ReturnType<typeof startReaderProcess>;
