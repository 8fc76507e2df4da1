import { LIMITS } from '../../contract/limits.ts';
import { createSandbox } from '../platform/import-sandbox.ts';
import { cleanPaperImage, type PaperImage } from './images.ts';
import { parsePaperFile } from './parse-paper-file.ts';

/** A larger file would hold up every other request while it was parsed. A smaller one is not worth a process. */
const MOST_BYTES_IN_PLACE = 1024 * 1024;

const parseApart = createSandbox({ fileBytes: LIMITS.paperFileBytes, atOnce: 1 });

/** By the ids that the file gives them. */
async function readImages(listed: { id: string; bytes: Uint8Array }[]): Promise<Map<string, PaperImage>> {
  const images = new Map<string, PaperImage>();
  for (const { id, bytes } of listed) {
    const clean = await cleanPaperImage(bytes);
    // Decoding proves that it is an image. Its own bytes are kept, since a JPEG loses detail each time it is saved.
    const isWebp = String.fromCharCode(...bytes.subarray(0, 4)) === 'RIFF';
    images.set(id, isWebp ? clean : { bytes, contentType: clean.contentType });
  }
  return images;
}

/** Refuses with the cause. Nothing is stored yet. */
export async function readPaperFile(file: Buffer) {
  const parsed = file.length > MOST_BYTES_IN_PLACE ? await parseApart('paperFile', file) : parsePaperFile(file);
  return { ...parsed, images: await readImages(parsed.images) };
}
