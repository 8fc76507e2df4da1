import { once } from 'node:events';
import type { Probe } from '../../../marking/index.ts';
import { forkEntry, superviseChild } from '../../platform/child-process.ts';
import type { ReaderSettings } from '../../platform/reader-settings.ts';
import type { Reply } from './child.ts';
import { ReaderCrashed, ReaderUnavailable } from './errors.ts';
import { megabytes, WEIGHTS_BYTES } from './model.ts';

/** Far longer than converting the weights and reading one answer take, even at low priority on a busy machine. */
const HUNG_AFTER_MS = 15 * 60_000;

function cannotLoad(detail: string, folder: string): ReaderUnavailable {
  if (/^E(?:NOSPC|DQUOT|ACCES|PERM|ROFS)$/.test(detail)) {
    return new ReaderUnavailable(
      `${folder} 폴더에 독해 모델을 변환해 저장하지 못했습니다(${detail}). ` +
        `폴더의 권한과 여유 공간(${megabytes(WEIGHTS_BYTES)})을 확인하거나, NONSUL_MODEL_DIR로 다른 폴더를 지정하세요.`,
    );
  }
  const remedy =
    process.platform === 'win32' && detail === 'ERR_DLOPEN_FAILED'
      ? 'Microsoft Visual C++ 재배포 가능 패키지(https://aka.ms/vs/17/release/vc_redist.x64.exe)를 설치하거나'
      : 'Windows, macOS나 glibc를 쓰는 Linux에 다시 설치하거나';
  return new ReaderUnavailable(
    `이 컴퓨터(${process.platform} ${process.arch})에서 독해 모델을 불러올 수 없습니다(${detail}). ` +
      `${remedy}, NONSUL_JUDGE=rules로 독해 모델을 끄세요.`,
  );
}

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
      throw cannotLoad(reply.loadFailure, settings.folder);
    }
    life.stopIfIdleFor(idleMs);
    return reply.leanings;
  }

  return { read, stop: life.stop, runningPid: () => (life.isRunning() ? child.pid : undefined) };
}

export type ReaderProcess = ReturnType<typeof startReaderProcess>;
