// How a command reaches the server that holds an embedded database: by files in the data folder, so that it needs
// no port or socket and only the folder's owner can do it. Each request is a folder, locked by whoever asks, as the
// mailbox is by the server. Those locks tell each side whether the other is alive.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import { UserError } from '../../../contract/errors.ts';
import { folderInUse, isLocked, waitToLockFolder } from '../../platform/db/folder-lock.ts';
import { fullDiskAdvice, isNearlyFull } from '../../platform/db/full-disk.ts';
import { renameWhenFree } from '../../platform/files.ts';
import { removingAfter } from '../temporary.ts';

const POLL_MS = 250;

interface Reply {
  failure?: string;
}

const mailboxOf = (dataDir: string) => join(dataDir, 'requests');

/** Whether a command or a backup is still working with what it asked for. */
export const hasOpenRequest = (dataDir: string) =>
  readdirSync(mailboxOf(dataDir), { withFileTypes: true }).some(
    (entry) => entry.isDirectory() && existsSync(join(mailboxOf(dataDir), entry.name, 'request')),
  );

async function post(file: string, message: unknown): Promise<void> {
  await writeFile(`${file}.new`, JSON.stringify(message), { mode: 0o600 });
  await renameWhenFree(`${file}.new`, file);
}

const read = async (file: string) => JSON.parse(await readFile(file, 'utf8'));

/** Once the server has carried the request out, `use` gets the request's folder, with whatever was left there. */
export async function send<Result>(dataDir: string, request: unknown, use: (folder: string) => Promise<Result>) {
  const mailbox = mailboxOf(dataDir);
  if (!isLocked(mailbox)) throw folderInUse(dataDir);
  const folder = join(mailbox, randomUUID());
  // On a full disk the server could not even write its reply.
  const checkDisk = () => {
    if (isNearlyFull(dataDir)) throw new UserError(fullDiskAdvice(dataDir));
  };
  checkDisk();
  const replyFile = join(folder, 'reply');
  const exchange = async () => {
    await post(join(folder, 'request'), request);
    for (; isLocked(mailbox) && !existsSync(replyFile); checkDisk()) await sleep(POLL_MS / 5);
    if (!existsSync(replyFile)) throw new UserError('서버가 도중에 멈췄으니 명령을 다시 실행해주세요.');
    const { failure }: Reply = await read(replyFile);
    if (failure) throw new UserError(failure);
    return use(folder);
  };
  return removingAfter(folder, exchange, await waitToLockFolder(folder));
}

/** Carries out requests one at a time, and removes what killed commands left. Returns the way to stop. */
export async function listen(
  dataDir: string,
  handle: (request: unknown, folder: string, stopping: AbortSignal) => Promise<void>,
  log: FastifyBaseLogger,
): Promise<() => Promise<void>> {
  const mailbox = mailboxOf(dataDir);
  const unlock = await waitToLockFolder(mailbox);
  const stopping = new AbortController();
  const { signal } = stopping;

  async function answer(folder: string): Promise<void> {
    const reply: Reply = {};
    try {
      await handle(await read(join(folder, 'request')), folder, signal);
    } catch (err) {
      if (signal.aborted || !isLocked(folder)) return;
      if (err instanceof UserError) reply.failure = err.message;
      else {
        log.error({ err }, "a command's request failed");
        reply.failure = `서버가 요청을 처리하지 못했으니 서버의 로그를 확인해주세요(${(err as NodeJS.ErrnoException).code ?? '오류'}).`;
      }
    }
    await post(join(folder, 'reply'), reply);
  }

  async function look(): Promise<void> {
    for (const entry of await readdir(mailbox, { withFileTypes: true })) {
      const folder = join(mailbox, entry.name);
      // A folder is locked before its request is written, so until then it cannot be told from an abandoned one.
      if (!entry.isDirectory() || !existsSync(join(folder, 'request'))) continue;
      if (!signal.aborted && isLocked(folder) && !existsSync(join(folder, 'reply'))) await answer(folder);
      if (!isLocked(folder)) await rm(folder, { recursive: true, force: true });
    }
  }

  const listening = (async () => {
    let isFailing = false;
    // One last look after the stop, to clear up.
    for (let isLast = false; !isLast; ) {
      await sleep(POLL_MS, null, { signal, ref: false }).catch(() => {});
      isLast = signal.aborted;
      try {
        await look();
        isFailing = false;
      } catch (err) {
        if (!isFailing) log.warn({ err }, "commands' requests cannot be read");
        isFailing = true;
      }
    }
  })();

  return async () => {
    stopping.abort();
    await listening;
    unlock();
  };
}
