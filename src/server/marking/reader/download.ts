import { open, rm } from 'node:fs/promises';
import { renameWhenFree } from '../../platform/files.ts';
import { ReaderUnavailable } from './errors.ts';
import type { ModelFile } from './model.ts';
import { hashMatches, recordVerified, sizeOnDisk } from './verify.ts';

interface Download {
  url: string;
  path: string;
  file: ModelFile;
  /** How long the server may stay silent. */
  stallMs: number;
  signal: AbortSignal;
  onProgress(bytes: number): void;
}

const MOST_ATTEMPTS = 5;
const TRY_AGAIN = '인터넷 연결과 NONSUL_MODEL_MIRROR 설정을 확인한 뒤 nonsul fetch-model로 다시 받으세요.';

export const partPath = (path: string) => `${path}.part`;

/** Adds to the part file until it is full. Throws ReaderUnavailable for the network's faults; the disk's pass as they are. */
async function receive({ url, path, file, stallMs, signal, onProgress }: Download, from: number): Promise<void> {
  const request = new AbortController();
  const stop = () => request.abort();
  const stall = setTimeout(stop, stallMs);
  signal.addEventListener('abort', stop);
  const fail = (why: string): never => {
    signal.throwIfAborted();
    const cause = request.signal.aborted ? '응답이 없음' : why;
    throw new ReaderUnavailable(`${new URL(url).host}에서 독해 모델을 내려받지 못했습니다(${cause}). ${TRY_AGAIN}`);
  };

  try {
    signal.throwIfAborted();
    const start = (file.part?.offset ?? 0) + from;
    const range = `bytes=${start}-${file.part ? file.part.offset + file.bytes - 1 : ''}`;
    // Offsets in a compressed reply would not be offsets in the file.
    const headers = { 'accept-encoding': 'identity', ...(start > 0 && { range }) };
    const response = await fetch(url, { headers, signal: request.signal }).catch(() => fail('연결할 수 없음'));
    const body = (response.ok && response.body?.getReader()) || fail(`HTTP ${response.status}`);
    // A server that ignores the range sends the whole file.
    if (file.part && response.status !== 206) fail('파일의 일부만 받는 요청을 지원하지 않음');
    let received = response.status === 206 ? from : 0;
    const part = await open(partPath(path), received > 0 ? 'a' : 'w');
    try {
      while (received < file.bytes) {
        const chunk = (await body.read().catch(() => null))?.value ?? fail('연결이 끊김');
        await part.appendFile(chunk);
        stall.refresh();
        received += chunk.length;
        onProgress(Math.min(received, file.bytes));
      }
      await part.sync();
    } finally {
      await part.close();
    }
  } finally {
    clearTimeout(stall);
    signal.removeEventListener('abort', stop);
    stop();
  }
}

/** The file gets its real name only once its hash is right. The caller holds the folder's lock. */
export async function download(job: Download): Promise<void> {
  const { path, file, signal } = job;
  const part = partPath(path);
  for (let attempt = 1; ; attempt++) {
    const from = await sizeOnDisk(part);
    try {
      if (from < file.bytes) await receive(job, from);
    } catch (error) {
      const madeHeadway = error instanceof ReaderUnavailable && (await sizeOnDisk(part)) > from;
      if (madeHeadway && attempt < MOST_ATTEMPTS) continue;
      throw error;
    }
    if (await hashMatches(part, file, signal)) break;
    await rm(part);
    // After a resumed download the older bytes may be the bad ones, so a whole one is still worth trying.
    if (from === 0 || attempt >= MOST_ATTEMPTS) {
      throw new ReaderUnavailable(`내려받은 독해 모델 파일 ${file.name}의 내용이 손상되었습니다. ${TRY_AGAIN}`);
    }
  }
  await renameWhenFree(part, path);
  await recordVerified(path, file);
}
