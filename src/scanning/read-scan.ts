// A PDF or a photo in, straightened pages out. The file is named by its path, since it may not fit in memory.
import { open, readFile, stat } from 'node:fs/promises';
import sharp from 'sharp';
import { UserError } from '../contract/errors.ts';
import { SCAN_LIMITS } from '../contract/scan-limits.ts';
import type { Picture } from './raster.ts';
import { readPage } from './read-page.ts';

sharp.cache(false);
sharp.concurrency(1);

/** A sheet takes only part of a photo, so it is read larger than a scan. */
const PHOTO_SIDE = 2800;

/** By its first bytes, so that no other decoder ever sees an upload. */
async function kindOf(path: string) {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(1024)).finally(() => file.close());
  if (bytesRead === 0) throw new UserError('빈 파일입니다. 다시 스캔해 올려주세요.');
  const head = buffer.toString('latin1');
  if (/^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP)/s.test(head)) return 'photo';
  if (/^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s.test(head)) return 'heic';
  if (head.includes('%PDF-')) return 'pdf';
  throw new UserError('PDF, JPEG, PNG, WebP, HEIC 파일이 아닙니다. 이 가운데 한 형식으로 저장해 올려주세요.');
}

async function openHeic(file: Uint8Array) {
  const { data, ...size } = await (await import('./decode-heic.ts')).decodeHeic(file, SCAN_LIMITS.heicPixels);
  return sharp(data, { raw: { ...size, channels: 4 } });
}

async function drawPhoto(path: string, isHeic: boolean): Promise<Picture> {
  if ((await stat(path)).size > SCAN_LIMITS.photoBytes) {
    throw new UserError(`사진이 ${SCAN_LIMITS.photoBytes / 1024 ** 2}MB를 넘습니다. 크기를 줄여서 올려주세요.`);
  }
  const file = await readFile(path);
  try {
    const options = { autoOrient: true, limitInputPixels: SCAN_LIMITS.photoPixels, failOn: 'error' } as const;
    const { data, info } = await (isHeic ? await openHeic(file) : sharp(file, options))
      .resize(PHOTO_SIDE, PHOTO_SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return { data, width: info.width, height: info.height };
  } catch (cause) {
    const most = ((isHeic ? SCAN_LIMITS.heicPixels : SCAN_LIMITS.photoPixels) / 10_000).toLocaleString('ko-KR');
    const refusal = /pixel limit/i.test(String(cause))
      ? `사진이 너무 큽니다. ${most}만 화소 이하로 줄여서 올려주세요.`
      : '사진 파일이 손상되어 열 수 없습니다. 다시 찍거나 원본을 다시 저장해 올려주세요.';
    throw new UserError(refusal, { cause });
  }
}

/** One page, from 1, and how many the file has. Refuses with a `UserError`. */
export async function readScan(path: string, number: number) {
  const kind = await kindOf(path);
  if (kind !== 'pdf') return { pageCount: 1, page: await readPage(await drawPhoto(path, kind === 'heic')) };
  const { countPdfPages, drawPdfPage } = await import('./pdf-pages.ts');
  const pageCount = countPdfPages(path);
  if (pageCount > SCAN_LIMITS.pagesPerFile) {
    const most = SCAN_LIMITS.pagesPerFile.toLocaleString('ko-KR');
    throw new UserError(`한 파일은 ${most}쪽까지 올릴 수 있습니다. 나누어 스캔해주세요.`);
  }
  return { pageCount, page: await readPage(drawPdfPage(path, number)) };
}
