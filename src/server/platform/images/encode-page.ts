import type { Sharp } from 'sharp';

/** About 170 dots to the inch on an A4 sheet, where a 원고지 cell is some 55 dots wide. */
export const PAGE_LONGEST_SIDE = 2000;

const PAGE_BYTES = 330_000;
/** Tried in turn. Below the last, thin pencil strokes begin to break up, so a very noisy photo stays larger. */
const QUALITIES = [78, 62, 48];

/** A written page as a JPEG of about 300 kB, with no metadata. This replaces any `resize` that `page` has. */
export async function encodePage(page: Sharp): Promise<{ bytes: Uint8Array; width: number; height: number }> {
  const { default: sharp } = await import('sharp');
  const { data, info } = await page
    .resize(PAGE_LONGEST_SIDE, PAGE_LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  let bytes = data;
  for (const quality of QUALITIES) {
    bytes = await sharp(data, { raw: { width, height, channels } }).jpeg({ quality }).toBuffer();
    if (bytes.length <= PAGE_BYTES) break;
  }
  return { bytes, width, height };
}
