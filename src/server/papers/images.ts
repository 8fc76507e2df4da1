import { createHash } from 'node:crypto';
import { type CleanImage, cleanImage } from '../platform/clean-image.ts';
import type { Db } from '../platform/db/database.ts';
import { paperImages } from '../platform/db/schema/papers.ts';
import { theRow } from '../platform/db/sql.ts';
import { randomToken } from '../platform/tokens.ts';

/** About 240 dots an inch across the text of an A4 sheet. */
const LONGEST_SIDE = 1600;

export type PaperImage = Pick<CleanImage, 'bytes' | 'contentType'>;

const checksumOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

export const cleanPaperImage = (bytes: Uint8Array) => cleanImage(bytes, { longestSide: LONGEST_SIDE });

/** Returns the image's id. The same image is stored once, so a passage that is entered twice stays the same passage. */
export async function storeImage(db: Db, { bytes, contentType }: PaperImage, now: Date): Promise<string> {
  const sha256 = checksumOf(bytes);
  const rows = await db
    .insert(paperImages)
    .values({ id: randomToken(), sha256, contentType, bytes, createdAt: now })
    .onConflictDoUpdate({ target: paperImages.sha256, set: { sha256 } })
    .returning({ id: paperImages.id });
  return theRow(rows).id;
}
