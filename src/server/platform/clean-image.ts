import type { Sharp } from 'sharp';
import { UserError } from '../../contract/errors.ts';
import { encodePage } from './images/encode-page.ts';

/** Above a 108-megapixel phone camera. */
const MOST_PIXELS = 120_000_000;
const TIMEOUT_SECONDS = 20;

const REFUSALS = {
  heic: 'HEIC 사진은 열 수 없습니다. JPEG로 저장해 다시 올려주세요. iPhone에서는 설정 > 카메라 > 포맷에서 ‘높은 호환성’을 고르면 JPEG로 찍힙니다.',
  pdf: '이미지가 아닌 PDF 파일입니다. 각 쪽을 JPEG나 PNG로 저장해 올려주세요.',
  other: 'JPEG, PNG, WebP 이미지가 아닙니다. 이 가운데 한 형식으로 저장해 다시 올려주세요.',
  damaged: '이미지 파일이 손상되어 열 수 없습니다. 다시 찍거나 원본을 다시 저장해 올려주세요.',
  huge: `이미지가 너무 큽니다. ${(MOST_PIXELS / 10_000).toLocaleString('ko-KR')}만 화소 이하로 줄여서 올려주세요.`,
  slow: '이미지를 처리하는 데 너무 오래 걸립니다. 크기를 줄여서 다시 올려주세요.',
};

export interface CleanImage {
  bytes: Uint8Array;
  contentType: 'image/jpeg' | 'image/png';
  width: number;
  height: number;
}

/** By its first bytes, so that no other decoder ever sees an upload. */
function formatOf(bytes: Uint8Array): 'jpeg' | 'png' | 'webp' {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  if (head.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (head.startsWith('\x89PNG')) return 'png';
  if (head.startsWith('RIFF') && head.endsWith('WEBP')) return 'webp';
  if (/^ftyp(hei[cxms]|hev[cx]|m[is]f1)$/.test(head.slice(4))) throw new UserError(REFUSALS.heic);
  throw new UserError(head.startsWith('%PDF') ? REFUSALS.pdf : REFUSALS.other);
}

function refusalFor(error: unknown): string {
  if (/pixel limit/i.test(String(error))) return REFUSALS.huge;
  return /timeout/i.test(String(error)) ? REFUSALS.slow : REFUSALS.damaged;
}

/** One at a time: sharp shares Node's four threads with password hashing, and each image may take much memory. */
let lastInLine: Promise<unknown> = Promise.resolve();

/** Draws the image anew and upright, so that none of its metadata survives. Refuses with a `UserError`. */
async function redraw<Result>(bytes: Uint8Array, draw: (image: Sharp, format: string) => Promise<Result>) {
  const format = formatOf(bytes);
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  const image = sharp(bytes, { autoOrient: true, limitInputPixels: MOST_PIXELS, failOn: 'error' });
  const drawn = lastInLine.then(() => draw(image.timeout({ seconds: TIMEOUT_SECONDS }), format));
  lastInLine = drawn.catch(() => {});
  return drawn.catch((cause) => {
    throw new UserError(refusalFor(cause), { cause });
  });
}

/** A photo of a written page. */
export const cleanPage = (bytes: Uint8Array) => redraw(bytes, encodePage);

/** A figure, no larger than asked. A PNG stays one, for the sake of graphs. */
export const cleanImage = (bytes: Uint8Array, { longestSide }: { longestSide: number }) =>
  redraw(bytes, async (image, format): Promise<CleanImage> => {
    image
      .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' });
    const isPng = format === 'png';
    const { data, info } = await (isPng ? image.png() : image.jpeg({ quality: 82 })).toBuffer({
      resolveWithObject: true,
    });
    return { bytes: data, contentType: isPng ? 'image/png' : 'image/jpeg', width: info.width, height: info.height };
  });
