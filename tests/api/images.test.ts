// The image store, and what backups do with it.
import { createHash, randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { prunePool } from '../../src/server/operations/backup/pool.ts';
import { checkBackup } from '../../src/server/operations/backup/read-file.ts';
import { restore } from '../../src/server/operations/backup/restore.ts';
import { copyBackup } from '../../src/server/operations/backup/second-folder.ts';
import { writeBackup } from '../../src/server/operations/backup/write-file.ts';
import { sweepImages } from '../../src/server/operations/image-sweep.ts';
import { send } from '../../src/server/operations/reach/mailbox.ts';
import { readBackup } from '../support/backups.ts';
import { must } from '../support/client.ts';
import { setUpCoursework } from '../support/coursework.ts';
import { attachPhoto, sheet } from '../support/photos.ts';
import { onPostgres } from '../support/storage.ts';

const course = setUpCoursework();
const { app } = course;

const inData = (...parts: string[]) => join(app.ctx.config.dataDir, ...parts);
const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');
const pathIn = (folder: string, hash: string) => join(folder, hash.slice(0, 2), hash);
const filesIn = (folder: string) =>
  readdirSync(folder)
    .flatMap((part) => readdirSync(join(folder, part)))
    .sort();

/** Whether the image's row is there, and on the embedded database its file too. */
async function isStored(hash: string) {
  const hasRow = (await app.ctx.db.execute(sql`select from images where hash = ${hash}`)).rows.length > 0;
  if (!onPostgres()) expect(existsSync(pathIn(inData('images'), hash))).toBe(hasRow);
  return hasRow;
}

let width = 600;
const newPicture = () => sheet(++width).png().toBuffer();

async function photographed(file?: Uint8Array) {
  const { id, student, questionIds } = await course.exam();
  const place = { assessment_id: id, question_id: questionIds[0] };
  const photo = await must(attachPhoto(student, place, file ?? (await newPicture())));
  const path = `/photos/${photo.id}`;
  const { bytes } = await student.get(path);
  return { student, place, path, bytes, hash: hashOf(bytes) };
}

test('a noisy 12-megapixel photo is stored at 2000 pixels and about 300 kB', async () => {
  const grain = { type: 'gaussian', mean: 235, sigma: 14 };
  const paper = sharp({ create: { width: 3000, height: 4000, channels: 3, background: 'white', noise: grain } });
  const grid = await sheet(750, 1000).resize(3000).png().toBuffer();
  const file = await paper
    .composite([{ input: grid, blend: 'multiply' }])
    .jpeg({ quality: 90 })
    .toBuffer();
  const { bytes } = await photographed(file);
  expect(file.length).toBeGreaterThan(2e6);
  expect(bytes.length).toBeLessThan(350_000);
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 1500, height: 2000 });
});

test('deleting a student erases their images at once, but not one that another student has too', async () => {
  const file = await newPicture();
  const [own, first, second] = [await photographed(), await photographed(file), await photographed(file)];
  expect(await isStored(own.hash)).toBe(true);
  for (const { student } of [own, first]) await must(app.teacher.delete(`/users/${student.id}`));
  expect(await isStored(own.hash)).toBe(false);
  expect((await second.student.get(second.path)).bytes).toEqual(second.bytes);

  await must(second.student.delete(second.path));
  await sweepImages(app.ctx);
  expect(await isStored(second.hash)).toBe(false);
});

test('sweeps that run throughout never take an image from an upload', async () => {
  const file = await newPicture();
  const { student, place, path, bytes } = await photographed(file);
  let isUploading = true;
  const sweeping = (async () => {
    while (isUploading) await app.ctx.images.sweep();
  })();
  try {
    for (let round = 0, last = path; round < 12; round++) {
      await must(student.delete(last));
      last = `/photos/${(await must(attachPhoto(student, place, file))).id}`;
      expect((await student.get(last)).bytes.equals(bytes)).toBe(true);
    }
  } finally {
    isUploading = false;
    await sweeping;
  }
});

describe.skipIf(onPostgres())('as files', () => {
  test('a move that was cut short is finished at the next start, and what a crash left is swept', async () => {
    const [unmoved, halfMoved] = [await photographed(), await photographed()];
    for (const { hash, bytes } of [unmoved, halfMoved]) {
      await app.ctx.db.execute(sql`update images set bytes = ${bytes} where hash = ${hash}`);
    }
    const before = filesIn(inData('images'));
    const path = pathIn(inData('images'), unmoved.hash);
    await app.restart({}, async () => {
      rmSync(path);
      writeFileSync(`${path}.1.partial`, unmoved.bytes.subarray(0, 100));
      writeFileSync(`${path.slice(0, -8)}00000000`, 'its row was never committed');
    });
    for (const { student, path, bytes } of [unmoved, halfMoved]) expect((await student.get(path)).bytes).toEqual(bytes);
    expect((await app.ctx.db.execute(sql`select from images where bytes is not null`)).rows).toEqual([]);
    await sweepImages(app.ctx);
    expect(filesIn(inData('images'))).toEqual(before);
  });

  test('none is erased while a backup works from its copy of the database', async () => {
    const { student, hash } = await photographed();
    await send(inData(), { kind: 'copy' }, async () => {
      await must(app.teacher.delete(`/users/${student.id}`));
      expect(existsSync(pathIn(inData('images'), hash))).toBe(true);
    });
    await sweepImages(app.ctx);
    expect(await isStored(hash)).toBe(false);
  });

  test('daily backups share their images, are downloaded whole, and restore from a second folder', async () => {
    const [folder, second, prefix] = [inData('backups'), inData('usb'), 'daily-abcdef-'];
    const pool = join(folder, `${prefix}images`);
    const day = (number: number) => `${prefix}2026-03-0${number}.jsonl.gz`;
    const backUp = (name) => writeBackup(app.ctx.db, join(folder, name), { imageFolder: inData('images'), pool });
    const [leaver, stayer, lost] = [await photographed(), await photographed(), await photographed()];
    rmSync(pathIn(inData('images'), lost.hash));
    await backUp(day(1));
    await must(app.teacher.delete(`/users/${leaver.student.id}`));
    await backUp(day(2));
    await prunePool(folder, prefix);
    expect(filesIn(pool)).toEqual([...filesIn(inData('images')), leaver.hash].sort());
    expect(readBackup(join(folder, day(2))).tables.images).toContainEqual({ hash: stayer.hash, bytes: '' });
    rmSync(join(folder, day(1)));
    await prunePool(folder, prefix);
    expect(filesIn(pool)).toEqual(filesIn(inData('images')));

    writeFileSync(inData('whole.gz'), (await app.teacher.get(`/backups/${day(2)}/file`)).bytes);
    await checkBackup(inData('whole.gz'));
    const { images } = readBackup(inData('whole.gz')).tables;
    expect(images).toContainEqual({ hash: stayer.hash, bytes: stayer.bytes.toString('base64') });
    expect(images).toContainEqual({ hash: lost.hash, bytes: null });

    const signal = new AbortController().signal;
    await expect(copyBackup(day(2), folder, second, signal)).rejects.toThrow('연결되어 있지 않음');
    mkdirSync(second);
    await copyBackup(day(2), folder, second, signal);
    cpSync(join(second, day(2)), inData(day(2)));
    await expect(checkBackup(inData(day(2)))).rejects.toThrow('그 폴더도 복사해주세요');
    writeFileSync(pathIn(pool, stayer.hash), randomBytes(100));
    await expect(checkBackup(join(folder, day(2)))).rejects.toThrow('없거나 손상되었습니다');
    writeFileSync(pathIn(pool, stayer.hash), '');
    await checkBackup(join(folder, day(2)));

    const { config } = app.ctx;
    await app.restart({}, async () => {
      renameSync(inData('images'), inData('images-of-a-dead-disk'));
      await restore(config, join(second, day(2)), { replace: true });
    });
    expect((await stayer.student.get(stayer.path)).bytes).toEqual(stayer.bytes);
    expect((await lost.student.get(lost.path)).body.detail).toContain('이미지가 서버에 없습니다');
  }, 120_000);
});

test('a passage image that no text names is erased after 30 days', async () => {
  const upload = async () => {
    const { id } = await must(app.teacher.upload('/paper-images', await newPicture()));
    return { id, hash: hashOf((await app.teacher.get(`/paper-images/${id}`)).bytes) };
  };
  const [used, unused] = [await upload(), await upload()];
  await course.paper({ data: { passages: [{ key: '가', content: `그래프 ![그림](image:${used.id})` }] } });
  const storedAfter = async (days: number) => {
    app.clock.advance(days * 24 * 60 * 60 * 1000);
    await sweepImages(app.ctx);
    return [await isStored(used.hash), await isStored(unused.hash)];
  };
  expect(await storedAfter(29)).toEqual([true, true]);
  expect(await storedAfter(2)).toEqual([true, false]);
});
