// Small PDF files, drawn from a test's own text. Heights are measured from the foot of the page.
import { readPaper } from '../../src/importing/read-paper.ts';

/** The font is not embedded, so reading it needs the Korean character maps. Every glyph is as wide as it is high. */
const FONT =
  '<</Type/Font/Subtype/Type0/BaseFont/HYSMyeongJo-Medium/Encoding/UniKS-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/HYSMyeongJo-Medium/DW 1000/CIDSystemInfo<</Registry(Adobe)/Ordering(Korea1)/Supplement 1>>/FontDescriptor<</Type/FontDescriptor/FontName/HYSMyeongJo-Medium/Flags 6>>>>]>>';

export function pdfOf(pages: string[], trailer = ''): Uint8Array {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${4 + index * 2} 0 R`).join(' ')}]>>`,
    FONT,
    ...pages.flatMap((drawing, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R/M<</Type/Font/Subtype/Type1/BaseFont/CMMI10/Encoding/WinAnsiEncoding/FirstChar 0/Widths[${'600 '.repeat(128)}]/FontDescriptor<</FontName/CMMI10/Flags 32>>>>>>>>/Contents ${5 + index * 2} 0 R>>`,
      `<</Length ${drawing.length}>>\nstream\n${drawing}\nendstream`,
    ]),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R${trailer}>>\n%%EOF`);
}

export const text = (x: number, y: number, words: string, size = 10) =>
  `BT /F ${size} Tf ${x} ${y} Td <${Buffer.from(words, 'utf16le').swap16().toString('hex')}> Tj ET\n`;
export const lines = (x: number, y: number, rows: string[]) =>
  rows.map((row, index) => text(x, y - index * 16, row)).join('');
export const rule = (x: number, y: number, toX: number, toY: number) => `${x} ${y} m ${toX} ${toY} l S\n`;
export const picture = (y: number) => `q 200 0 0 100 50 ${y} cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q\n`;
/** ASCII in a maths font, 6 points a glyph. */
export const maths = (x: number, y: number, letters: string) => `BT /M 10 Tf ${x} ${y} Td (${letters}) Tj ET\n`;

const OPENING = [
  '[문제 1] (가)를 읽고 도서관의 쓸모를 설명하시오.',
  '(가)',
  '마을에 도서관이 있다.',
  '살림은 넉넉하지 않다.',
  '함께 살펴보자.',
];

/** What a drawing under the opening of passage (가) reads as. */
export async function readDrawing(drawing: string) {
  const { source_text, warnings } = await readPaper(pdfOf([lines(50, 700, OPENING) + drawing]));
  return { text: source_text.split(OPENING.at(-1))[1].trim(), warnings };
}
