import { eq } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { images } from '../db/schema/images.ts';
import { found } from '../http/errors.ts';
import { addImageRow, deleteUnnamedRows } from './rows.ts';
import { byHash, IMAGE_LOST, type ImageStore } from './store.ts';

/** For PostgreSQL, whose servers and workers share nothing else. */
export function imagesInDatabase(db: Db): ImageStore {
  const eraseUnused = async () => void (await deleteUnnamedRows(db));
  return {
    transaction: (added, work) =>
      db.transaction(async (tx) => {
        for (const { hash, bytes } of byHash(added)) await addImageRow(tx, hash, bytes);
        return work(tx);
      }),
    async read(hash) {
      const [row] = await db.select().from(images).where(eq(images.hash, hash));
      return found(row?.bytes ?? undefined, IMAGE_LOST);
    },
    eraseUnused,
    sweep: eraseUnused,
  };
}
