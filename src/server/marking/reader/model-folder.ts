import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';
import { download, partPath } from './download.ts';
import { ReaderUnavailable } from './errors.ts';
import { type Model, type ModelFile, megabytes, sizeOf, WEIGHTS_BYTES } from './model.ts';
import { isIntact, sizeOnDisk } from './verify.ts';

interface Filling {
  folder: string;
  mirror: string;
  model: Model;
  stallMs: number;
  signal: AbortSignal;
  /** Called only if something has to be downloaded. */
  onProgress(receivedBytes: number): void;
}

const LOCK_POLL_MS = 250;

async function fetchFiles(lacking: ModelFile[], { folder, mirror, model, stallMs, signal, onProgress }: Filling) {
  let finished = sizeOf(model.files) - sizeOf(lacking);
  await mkdir(folder, { recursive: true });
  // The system frees this lock when its holder dies, so it is never stale. Windows locks only a handle that can read.
  const lock = await open(join(folder, 'lock'), 'a+');
  try {
    onProgress(finished);
    while (!tryLock(lock.fd)) {
      // Another process is downloading: show its progress as ours.
      const sizes = lacking.map(async ({ name, bytes }) => {
        const path = join(folder, name);
        return Math.min(bytes, (await sizeOnDisk(partPath(path))) || (await sizeOnDisk(path)));
      });
      onProgress((await Promise.all(sizes)).reduce((sum, size) => sum + size, finished));
      await sleep(LOCK_POLL_MS, null, { signal });
    }
    for (const file of lacking) {
      const path = join(folder, file.name);
      const url = `${mirror}/${model.repository}/resolve/${model.revision}/${file.part?.of ?? file.name}`;
      if (!(await isIntact(path, file, signal))) {
        await download({ url, path, file, stallMs, signal, onProgress: (bytes) => onProgress(finished + bytes) });
      }
      finished += file.bytes;
    }
  } finally {
    await lock.close();
  }
}

function explainDiskFault(error: unknown, { folder, model }: Filling, lacking: ModelFile[]): string {
  const { code } = error as NodeJS.ErrnoException;
  const elsewhere = 'NONSUL_MODEL_DIR로 다른 폴더를 지정하세요.';
  if (code === 'ENOSPC' || code === 'EDQUOT') {
    return `독해 모델을 저장할 디스크 공간이 부족합니다. ${folder}에 ${megabytes(sizeOf(model.files) + WEIGHTS_BYTES)}를 마련하거나 ${elsewhere}`;
  }
  const names =
    lacking
      .slice(0, 3)
      .map(({ name }) => name)
      .join(', ') + (lacking.length > 3 ? ' 등' : '');
  const fault = names
    ? `독해 모델 파일(${names})이 없거나 손상되었는데 ${folder} 폴더에 쓸 수 없습니다`
    : `${folder} 폴더의 독해 모델 파일을 읽을 수 없습니다`;
  return `${fault}(${code}). 폴더의 권한을 확인하거나 ${elsewhere}`;
}

/** Leaves every file of the model in the folder, verified. A folder that is already complete need not be writable. */
export async function fillModelFolder(filling: Filling): Promise<void> {
  const { folder, model, signal } = filling;
  const lacking: ModelFile[] = [];
  try {
    for (const file of model.files) {
      if (!(await isIntact(join(folder, file.name), file, signal))) lacking.push(file);
    }
    if (lacking.length > 0) await fetchFiles(lacking, filling);
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof ReaderUnavailable) throw error;
    throw new ReaderUnavailable(explainDiskFault(error, filling, lacking), { cause: error });
  }
}
