import { rmSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { eq, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { images } from '../db/schema/images.ts';
import { found } from '../http/errors.ts';
import { type ImageFile, imagePath, listImageFiles, readImageFile, writeImageFile } from './files.ts';
import { addImageRow, deleteUnnamedRows, isOneOf } from './rows.ts';
import { byHash, IMAGE_LOST, type ImageStore } from './store.ts';

const FILES_AT_ONCE = 100;

/** An upgrade from 0.1.0 leaves images in their rows. A row lets go of its bytes only once its file is on disk. */
async function moveOutOfRows(db: Db, folder: string): Promise<void> {
  const waiting = await db.select({ hash: images.hash }).from(images).where(isNotNull(images.bytes));
  if (waiting.length > 0) console.error(`사진과 그림 ${waiting.length}장을 ${folder} 폴더로 옮깁니다.`);
  for (const { hash } of waiting) {
    // The driver reads bytes several times faster as base64.
    const base64 = sql<string>`encode(${images.bytes}, 'base64')`;
    for (const row of await db.select({ base64 }).from(images).where(eq(images.hash, hash))) {
      await writeImageFile(folder, hash, Buffer.from(row.base64, 'base64'));
    }
    await db.update(images).set({ bytes: null }).where(eq(images.hash, hash));
  }
}

/**
 * For the embedded database, which would encode every byte on the event loop. Only one process has it open.
 * While `isBackingUp`, no file is erased: the backup's copy of the database may still name it.
 */
export async function imagesInFiles(db: Db, folder: string, isBackingUp: () => boolean): Promise<ImageStore> {
  await moveOutOfRows(db, folder);
  /** The images whose rows may be still to come. */
  const arriving = new Set<{ hash: string }[]>();
  const isArriving = (hash: string) => [...arriving].some((batch) => batch.some((image) => image.hash === hash));

  /** The transaction holds the only connection, so no row can come to name a file between the look and its removal. */
  async function removeUnlessNamed(files: ImageFile[]): Promise<void> {
    for (let start = 0; start < files.length; start += FILES_AT_ONCE, await nextTurn()) {
      const some = files.slice(start, start + FILES_AT_ONCE);
      await db.transaction(async (tx) => {
        const rows = await tx
          .select({ hash: images.hash })
          .from(images)
          .where(isOneOf(some.map(({ hash }) => hash)));
        if (isBackingUp()) return;
        const named = new Set(rows.map(({ hash }) => hash));
        for (const { hash, path, isWhole } of some) {
          if (!isArriving(hash) && !(isWhole && named.has(hash))) rmSync(path, { force: true });
        }
      });
    }
  }

  return {
    async transaction(added, work) {
      const batch = byHash(added);
      arriving.add(batch);
      try {
        for (const { hash, bytes } of batch) await writeImageFile(folder, hash, bytes);
        return await db.transaction(async (tx) => {
          for (const { hash } of batch) await addImageRow(tx, hash, null);
          return work(tx);
        });
      } finally {
        arriving.delete(batch);
      }
    },
    read: async (hash) => found(await readImageFile(folder, hash), IMAGE_LOST),
    async eraseUnused() {
      const hashes = await deleteUnnamedRows(db);
      await removeUnlessNamed(hashes.map((hash) => ({ hash, path: imagePath(folder, hash), isWhole: true })));
    },
    async sweep() {
      await deleteUnnamedRows(db);
      for await (const files of listImageFiles(folder)) await removeUnlessNamed(files);
    },
  };
}
