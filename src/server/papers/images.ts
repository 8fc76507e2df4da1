import { type CleanImage, cleanImage } from '../platform/clean-image.ts';
import type { Db } from '../platform/db/database.ts';
import { paperImages } from '../platform/db/schema/papers.ts';
import { theRow } from '../platform/db/sql.ts';
import { hashOf } from '../platform/images/store.ts';
import { randomToken } from '../platform/tokens.ts';

/** About 240 dots an inch across the text of an A4 sheet. */
const LONGEST_SIDE = 1600;

export type PaperImage = Pick<CleanImage, 'bytes' | 'contentType'>;

export const cleanPaperImage = (bytes: Uint8Array) => cleanImage(bytes, { longestSide: LONGEST_SIDE });

/**
 * Gives an id to an image that `tx` has from the image store. The same image has the same id, so a passage that is
 * entered twice stays the same passage.
 */
export async function nameImage(tx: Db, { bytes, contentType }: PaperImage, now: Date): Promise<string> {
  const sha256 = hashOf(bytes);
  const rows = await tx
    .insert(paperImages)
    .values({ id: randomToken(), sha256, contentType, usedAt: now, createdAt: now })
    .onConflictDoUpdate({ target: paperImages.sha256, set: { usedAt: now } })
    .returning({ id: paperImages.id });
  return theRow(rows).id;
}
