import load from 'libheif-js/libheif-wasm/libheif.js';
import { packageFile } from './package-file.ts';

const { HeifDecoder } = load({ wasmBinary: packageFile('libheif-js/libheif-wasm/libheif.wasm') });
/** It frees the last file when it is given the next. */
const decoder = new HeifDecoder();

/** Upright, as RGBA. */
export async function decodeHeic(file: Uint8Array, mostPixels: number) {
  const images = decoder.decode(file);
  try {
    const [image] = images;
    if (!image) throw new Error('The file holds no image.');
    const [width, height] = [image.get_width(), image.get_height()];
    if (width * height > mostPixels) throw new Error('The image exceeds the pixel limit.');
    const data = new Uint8ClampedArray(width * height * 4);
    const drawn = await new Promise((done) => image.display({ data, width, height }, done));
    if (!drawn) throw new Error('The image could not be decoded.');
    return { data, width, height };
  } finally {
    for (const image of images) image.free();
  }
}
