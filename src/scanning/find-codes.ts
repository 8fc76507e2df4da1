import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { CODE_CORNERS, CODE_SIDE, readSheetCode, type SheetCode } from '../contract/answer-sheet.ts';
import { packageFile } from './package-file.ts';
import type { Pair } from './perspective.ts';
import type { Picture } from './raster.ts';

prepareZXingModule({ overrides: { wasmBinary: packageFile('zxing-wasm/reader/zxing_reader.wasm') } });

export interface FoundCode extends SheetCode {
  /** Its corners on the sheet, and in the picture. */
  corners: Pair[];
}

export async function findCodes({ data, width, height }: Picture): Promise<FoundCode[]> {
  const pixels = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
  const symbols = await readBarcodes(
    { data: pixels, width, height, colorSpace: 'srgb' },
    { formats: ['QRCode'], tryInvert: false },
  );
  return symbols.flatMap(({ text, position, isMirrored }) => {
    const code = readSheetCode(text);
    // A mirrored code shows through from the other side of the paper.
    if (!code || isMirrored) return [];
    const [left, top] = CODE_CORNERS[code.place];
    const corner = (across: number, down: number, { x, y }: { x: number; y: number }): Pair => [
      [left + across * CODE_SIDE, top + down * CODE_SIDE],
      [x, y],
    ];
    const { topLeft, topRight, bottomRight, bottomLeft } = position;
    const corners = [
      corner(0, 0, topLeft),
      corner(1, 0, topRight),
      corner(1, 1, bottomRight),
      corner(0, 1, bottomLeft),
    ];
    return { ...code, corners };
  });
}

export const hasBothCodes = (codes: readonly SheetCode[]) => new Set(codes.map(({ place }) => place)).size === 2;
