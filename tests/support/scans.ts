// Answer sheets drawn without a browser, what a copier or a phone does to them, and a PDF of the result.
import sharp from 'sharp';
import { encode } from 'uqr';
import {
  CODE_CORNERS,
  CODE_SIDE,
  GRID,
  MARK_CENTRES,
  MARK_SIDE,
  PAGE,
  writeSheetCode,
} from '../../src/contract/answer-sheet.ts';
import { fitPerspective, redraw } from '../../src/scanning/perspective.ts';
import type { Picture } from '../../src/scanning/raster.ts';

const each = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, i) => make(i));

function codeOf(token: string, style, place) {
  const { size, data } = encode(writeSheetCode({ token, style, place }), { ecc: 'Q', border: 0 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return `<path transform="translate(${CODE_CORNERS[place]}) scale(${CODE_SIDE / size})" d="${squares.join('')}"/>`;
}

export const HEAD_COLOUR = '#00f';

/** `cells` are scribbled in, and `over` is SVG in millimetres. With no token it is an academy's own 원고지. */
export function sheetSvg({ token = '', cells = 0, style = 'grid', ink = '#222', over = '' }) {
  const { left, top, cell, columns, rows } = GRID;
  const marks = MARK_CENTRES.map(
    ([x, y]) => `<rect x="${x - MARK_SIDE / 2}" y="${y - MARK_SIDE / 2}" width="${MARK_SIDE}" height="${MARK_SIDE}"/>`,
  );
  const lines = [
    ...each(rows + 1, (row) => `M${left} ${top + row * cell}h${columns * cell}`),
    ...each(style === 'grid' ? columns + 1 : 0, (column) => `M${left + column * cell} ${top}v${rows * cell}`),
  ];
  const strokes = each(cells, (index) => {
    const [x, y] = [left + (index % columns) * cell, top + Math.floor(index / columns) * cell];
    return `M${x + 2} ${y + 2}h3l-2 4m3-4v${3 + (index % 3) / 2}`;
  });
  return `<rect width="${PAGE.width}" height="${PAGE.height}" fill="#fff"/>
    ${token && marks.join('') + codeOf(token, style, 'head') + codeOf(token, style, 'foot')}
    <path d="M20 30h40" stroke="${HEAD_COLOUR}" stroke-width="2"/>
    <path d="${lines.join('')}" stroke="#7fa58c" stroke-width=".2"/>
    <path d="${strokes.join('')}" fill="none" stroke="${ink}" stroke-width=".4"/>${over}`;
}

export async function pictureOf(svg: string, pixelsPerMm = 6): Promise<Picture> {
  const [width, height] = [PAGE.width * pixelsPerMm, PAGE.height * pixelsPerMm];
  const whole = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${PAGE.width} ${PAGE.height}"><rect width="100%" height="100%" fill="#fff"/>${svg}</svg>`;
  return { data: await sharp(Buffer.from(whole)).ensureAlpha().raw().toBuffer(), width, height };
}

export interface Spoiling {
  /** Degrees clockwise. */
  turn?: number;
  /** How much narrower the top is than the foot, as in a photo taken at an angle on a desk. */
  lean?: number;
  grey?: boolean;
  /** The side of the paper that faces away, which shows through. */
  back?: Picture;
  seed?: number;
}

function photographed(sheet: Picture, lean: number): Picture {
  const { width, height } = sheet;
  const [across, down] = [Math.round(width * 1.15), Math.round(height * 1.05)];
  const toSheet = fitPerspective([
    [
      [across * (0.06 + lean / 2), down * 0.07],
      [0, 0],
    ],
    [
      [across * (0.96 - lean / 2), down * 0.04],
      [width, 0],
    ],
    [
      [across * 0.97, down * 0.94],
      [width, height],
    ],
    [
      [across * 0.03, down * 0.97],
      [0, height],
    ],
  ]);
  // Off white, so that what `redraw` leaves pure white is the desk.
  const paper = { ...sheet, data: sheet.data.map((value) => Math.min(value, 250)) };
  const photo = redraw(paper, toSheet, across, down);
  return { ...photo, data: photo.data.map((value) => (value === 255 ? 70 : value)) };
}

/** A JPEG with uneven light and noise, besides what is asked for. */
export async function spoil(sheet: Picture, { turn = 0, lean = 0, grey = false, back, seed = 1 }: Spoiling = {}) {
  const { data: clean, width, height } = lean ? photographed(sheet, lean) : sheet;
  const data = new Uint8ClampedArray(clean.length).fill(255);
  const shade = lean ? 0.3 : 0.05;
  let random = seed;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      random = (Math.imul(random, 1664525) + 1013904223) | 0;
      const through = back ? 0.87 + (0.13 * back.data[(y * width + width - 1 - x) * 4]) / 255 : 1;
      const light = (0.93 - (shade * (x + y)) / (width + height)) * through;
      for (let channel = at; channel < at + 3; channel++) data[channel] = 8 + clean[channel] * light + (random >> 28);
    }
  }
  const image = sharp(data, { raw: { width, height, channels: 4 } }).removeAlpha();
  const turned = image.rotate(turn, { background: lean ? '#444' : '#eee' });
  return (grey ? turned.toColourspace('b-w') : turned).jpeg({ quality: 70 }).toBuffer();
}

export const scanOf = async (sheet: Parameters<typeof sheetSvg>[0], spoiling?: Spoiling) =>
  spoil(await pictureOf(sheetSvg(sheet)), spoiling);

/** As a copier writes it: each page is one JPEG. */
export async function pdfOfScans(jpegs: Buffer[], trailer = ''): Promise<Buffer> {
  const objects: (string | Buffer)[][] = [
    ['<</Type/Catalog/Pages 2 0 R>>'],
    [`<</Type/Pages/Count ${jpegs.length}/Kids[${jpegs.map((_, index) => `${3 + index * 3} 0 R`).join(' ')}]>>`],
  ];
  for (const jpeg of jpegs) {
    const { width, height, channels } = await sharp(jpeg).metadata();
    const drawing = `${width / 2} 0 0 ${height / 2} 0 0 cm /I Do`;
    const [contents, image] = [objects.length + 2, objects.length + 3];
    objects.push(
      [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${width / 2} ${height / 2}]/Contents ${contents} 0 R/Resources<</XObject<</I ${image} 0 R>>>>>>`,
      ],
      [`<</Length ${drawing.length}>>\nstream\n${drawing}\nendstream`],
      [
        `<</Subtype/Image/Width ${width}/Height ${height}/ColorSpace/Device${channels === 1 ? 'Gray' : 'RGB'}/BitsPerComponent 8/Filter/DCTDecode/Length ${jpeg.length}>>\nstream\n`,
        jpeg,
        '\nendstream',
      ],
    );
  }
  const parts: (string | Buffer)[] = ['%PDF-1.4\n'];
  let offset = parts[0].length;
  const entries = objects.map((object, index) => {
    const entry = `${String(offset).padStart(10, '0')} 00000 n \n`;
    for (const part of [`${index + 1} 0 obj\n`, ...object, '\nendobj\n']) {
      parts.push(part);
      offset += part.length;
    }
    return entry;
  });
  const size = objects.length + 1;
  parts.push(`xref\n0 ${size}\n0000000000 65535 f \n${entries.join('')}`);
  parts.push(`trailer\n<</Size ${size}/Root 1 0 R${trailer}>>\nstartxref\n${offset}\n%%EOF`);
  return Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part)));
}
