import { createWriteStream, existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../../../contract/errors.ts';
import type { Db } from '../../platform/db/database.ts';
import { renameWhenFree, syncFolder } from '../../platform/files.ts';
import { removingAfter } from '../temporary.ts';
import { type DumpOptions, dump } from './dump.ts';
import { causeOf } from './failures.ts';
import { compress, fixSettings } from './format.ts';

export const UNFINISHED = '.partial';

export function refuseToOverwrite(file: string): void {
  if (existsSync(file)) throw new UserError(`${file} 파일이 이미 있으니 다른 이름을 지정해주세요.`);
}

type Options = DumpOptions & { signal?: AbortSignal };

async function writeAndRename(db: Db, unfinished: string, file: string, { signal, ...options }: Options) {
  await db.transaction(
    async (tx) => {
      await fixSettings(tx);
      const output = createWriteStream(unfinished, { flags: 'wx', mode: 0o600, flush: true });
      await pipeline(dump(tx, options), compress(), output, { signal });
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
  refuseToOverwrite(file);
  await renameWhenFree(unfinished, file);
  syncFolder(dirname(file));
}

/** The file gets its name only once all of it is on disk. */
export async function writeBackup(db: Db, file: string, options: Options): Promise<void> {
  const unfinished = `${file}.${process.pid}${UNFINISHED}`;
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await removingAfter(unfinished, () => writeAndRename(db, unfinished, file, options));
  } catch (error) {
    const { syscall } = error as NodeJS.ErrnoException;
    throw syscall ? new UserError(`백업 파일 ${file}을 쓸 수 없습니다(${causeOf(error)}).`) : error;
  }
}
