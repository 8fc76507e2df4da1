// Small HWP, HWPX and DOCX files, built from a test's own text.
import { deflateRawSync } from 'node:zlib';
import CFB from 'cfb';
import JSZip from 'jszip';
import { expect } from 'vitest';
import { writeRecords } from '../../src/importing/documents/sign-hwp.ts';

export function zipOf(parts: Record<string, string | Buffer>) {
  const zip = new JSZip();
  for (const [name, content] of Object.entries(parts)) zip.file(name, content, { createFolders: false });
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE', compressionOptions: { level: 1 } });
}

export function compoundFile(streams: Record<string, Buffer>): Buffer {
  const file = CFB.utils.cfb_new();
  for (const [path, content] of Object.entries(streams)) CFB.utils.cfb_add(file, path, content);
  return CFB.write(file, { type: 'buffer' });
}

/** Odd parts are underlined: `a<u>b</u>c` gives a, b, c. */
const runsOf = (text: string) => text.split(/<\/?u>/);

export function hwp(paragraphs: string[], { password = false, drm = false, margins = {} } = {}) {
  const header = Buffer.alloc(256);
  header.write('HWP Document File');
  header.writeUInt32LE(0x05000300, 32);
  header.writeUInt32LE(1 | (password ? 2 : 0) | (drm ? 16 : 0), 36);
  const shapes = [0, 4].map((attributes) => ({ tag: 21, level: 1, data: Buffer.alloc(72).fill(attributes, 46, 47) }));
  const paragraphAt = (level: number, text: string) => {
    const runs = runsOf(text);
    const starts = runs.flatMap((_, at) => [runs.slice(0, at).join('').length, at % 2]);
    return [
      { tag: 66, level, data: Buffer.alloc(24) },
      { tag: 67, level: level + 1, data: Buffer.from(`${runs.join('')}\r`, 'utf16le') },
      { tag: 68, level: level + 1, data: Buffer.from(Uint32Array.from(starts).buffer) },
    ];
  };
  // `margins` has the text of the controls `head` and `foot`, which hang from the first paragraph.
  const controls = Object.entries<string>(margins).flatMap(([id, text]) => [
    { tag: 71, level: 1, data: Buffer.concat([Buffer.from(id).reverse(), Buffer.alloc(8)]) },
    { tag: 72, level: 2, data: Buffer.alloc(34) },
    ...paragraphAt(2, text),
  ]);
  const body = paragraphs.flatMap((text, at) => [...paragraphAt(0, text), ...(at === 0 ? controls : [])]);
  return compoundFile({
    '/FileHeader': header,
    '/DocInfo': deflateRawSync(writeRecords(shapes)),
    '/BodyText/Section0': deflateRawSync(writeRecords(body)),
  });
}

export const hangul = {
  /** `objects` is XML that follows the text. */
  paragraph: (text: string, objects = '') =>
    `<hp:p>${runsOf(text)
      .map((run, at) => `<hp:run charPrIDRef="${at % 2}"><hp:t>${run}</hp:t></hp:run>`)
      .join('')}<hp:run charPrIDRef="0">${objects}</hp:run></hp:p>`,
  list: (text: string) => `<hp:subList>${hangul.paragraph(text)}</hp:subList>`,
  table: (rows: string[][]) =>
    `<hp:tbl>${rows.map((row) => `<hp:tr>${row.map((cell) => `<hp:tc>${hangul.list(cell)}</hp:tc>`).join('')}</hp:tr>`).join('')}</hp:tbl>`,
};

export const hwpx = (paragraphs: string[], parts = {}) =>
  zipOf({
    mimetype: 'application/hwp+zip',
    'Contents/header.xml':
      '<hh:head xmlns:hh="http://www.hancom.co.kr/hwpml/2011/head"><hh:charPr id="0" height="1000"/>' +
      '<hh:charPr id="1" height="1000"><hh:underline type="BOTTOM"/></hh:charPr></hh:head>',
    'Contents/section0.xml': `<hs:sec xmlns:hs="http://www.hancom.co.kr/hwpml/2011/section" xmlns:hp="http://www.hancom.co.kr/hwpml/2011/paragraph">${paragraphs.join('')}</hs:sec>`,
    ...parts,
  });

export const word = {
  /** `objects` is XML that follows the text. */
  paragraph: (text: string, objects = '', properties = '') =>
    `<w:p><w:pPr>${properties}</w:pPr>${runsOf(text)
      .map((run, at) => `<w:r>${at % 2 ? '<w:rPr><w:u w:val="single"/></w:rPr>' : ''}<w:t>${run}</w:t></w:r>`)
      .join('')}${objects}</w:p>`,
  table: (rows: string[][]) =>
    `<w:tbl>${rows.map((row) => `<w:tr>${row.map((cell) => `<w:tc>${word.paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`,
  part: (root: string, xml: string) =>
    `<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math">${xml}</w:${root}>`,
};

export const docx = (body: string[], parts = {}) =>
  zipOf({ 'word/document.xml': word.part('document', `<w:body>${body.join('')}</w:body>`), ...parts });

export const PAPER_LINES = [
  '(가) 마을 도서관은 <u>누구에게나 열린 곳</u>이어야 한다. 문턱이 낮을수록 배움은 멀리 퍼진다.',
  '(나) 도서관을 꾸리는 데에는 돈이 든다. 쓰는 사람이 그 값을 나누어 내는 것이 공정하다.',
  '[문제 1] (가)와 (나)의 관점을 비교하시오. (400~500자, 40점)',
];

export const PAPER_QUESTION = {
  instruction: expect.stringContaining('(가)와 (나)의 관점을 비교하시오.'),
  passages: [
    { key: '가', content: PAPER_LINES[0].slice(4) },
    { key: '나', content: PAPER_LINES[1].slice(4) },
  ],
  length: { min: 400, max: 500 },
  points: 40,
};
