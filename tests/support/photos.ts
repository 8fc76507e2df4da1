// Photos of a 원고지, drawn on the spot.
import sharp from 'sharp';
import type { Client } from './client.ts';

/** A grid of cells, with a black square in its top left corner to tell which way is up. */
export const sheet = (width = 600, height = 800) =>
  sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
      <pattern id="cell" width="40" height="40" patternUnits="userSpaceOnUse">
        <rect width="40" height="40" fill="#fffdf6" stroke="#d98b7f"/>
      </pattern>
      <rect width="100%" height="100%" fill="url(#cell)"/><rect width="80" height="80"/>
    </svg>`),
  );

export const sheetPhoto = () => sheet().jpeg().toBuffer();

export const attachPhoto = async (client: Client, place, file?: Uint8Array) =>
  client.upload(`/photos?${new URLSearchParams(place)}`, file ?? (await sheetPhoto()));
