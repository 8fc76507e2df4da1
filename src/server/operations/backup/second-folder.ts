// A copy of each backup on another disk, such as a USB drive or a synchronised folder.
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { realpath, rm, stat, writeFile } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Config } from '../../platform/config.ts';
import { renameWhenFree } from '../../platform/files.ts';
import { invalidField } from '../../platform/http/errors.ts';
import { packagePath } from '../../platform/package.ts';
import { causeOf, explainFailure } from './failures.ts';
import { backupFolder } from './names.ts';
import { copyPooledImages } from './pool.ts';
import { UNFINISHED } from './write-file.ts';

async function isWithin(parent: string, folder: string): Promise<boolean> {
  const way = relative(await realpath(parent).catch(() => parent), folder);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Gives the folder that was typed, once a file could be written in it. */
export async function checkSecondFolder(config: Config, typed: string): Promise<string> {
  const refusal = (message: string) => invalidField([], message);
  // Explorer's "Copy as path" adds the quotes.
  const folder = typed.replace(/^"(.*)"$/, '$1');
  if (!isAbsolute(folder)) {
    throw refusal(`폴더의 전체 경로를 적어주세요. 예: ${sep === '\\' ? 'E:\\논술 백업' : '/mnt/usb/nonsul'}`);
  }
  const unusable = (error: unknown): never => {
    throw refusal(`${folder} 폴더에 쓸 수 없습니다(${causeOf(error)}).`);
  };
  const real = await realpath(folder).catch(unusable);
  // The program's folder goes with an upgrade, and part of it is served to anyone.
  for (const own of [config.dataDir, backupFolder(config), packagePath()]) {
    if (await isWithin(own, real))
      throw refusal('프로그램 폴더와 데이터 폴더, 백업 폴더의 바깥에 있는 폴더를 골라주세요.');
  }
  const probe = join(folder, `nonsul${UNFINISHED}`);
  await writeFile(probe, 'nonsul').catch(unusable);
  await rm(probe, { force: true });
  return folder;
}

/** It never makes the folder: one that is missing means that its disk is unplugged. */
export async function copyBackup(name: string, from: string, to: string, signal: AbortSignal): Promise<void> {
  const copy = join(to, name);
  if (existsSync(copy)) return;
  const unfinished = `${copy}${UNFINISHED}`;
  await stat(to)
    .then(() => copyPooledImages(name, from, to, signal))
    .then(() =>
      pipeline(createReadStream(join(from, name)), createWriteStream(unfinished, { mode: 0o600, flush: true }), {
        signal,
      }),
    )
    .then(() => renameWhenFree(unfinished, copy))
    .catch(explainFailure(`${to} 폴더에 복사하지 못했습니다`))
    .finally(() => rm(unfinished, { force: true }).catch(() => {}));
}
