import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compoundFile, docx, hangul, hwp, hwpx, PAPER_LINES, word, zipOf } from '../../tests/support/documents.ts';
import { UserError } from '../contract/errors.ts';
import { readDocx } from './documents/read-docx.ts';
import { readHwp, readHwpx } from './documents/read-hangul.ts';
import { checkZip, fileKindOf } from './file-kind.ts';
import { splitPaper } from './paper/split-paper.ts';
import { readPaper } from './read-paper.ts';

const textOf = ({ lines }) => lines.map(({ text }) => text).filter(Boolean);
const placesOf = (source) => splitPaper(source).warnings.map(({ place }) => place);
const FIGURES = [
  ['해', '방문자'],
  ['작년', '<u>12|3</u>'],
];
const PIPE_ROWS = ['| 해 | 방문자 |', '| --- | --- |', '| 작년 | <u>12\\|3</u> |'];

test('an HWP keeps an underline inside a paragraph, and its dollars are no formula', async () => {
  const lines = ['앞말 <u>㉠밑줄</u> 뒷말 <u>끝</u>', '<u>모두 밑줄</u>', '값은 $5에서 $7로 올랐다.'];
  const source = await readHwp(hwp([...lines, '옛 글자 \ue0bc이다']));
  expect(textOf(source)).toEqual([...lines, '옛 글자 \ue0bc이다']);
  expect(placesOf(source)).toContainEqual(expect.stringContaining('옛 글자'));
});

test('an HWPX keeps underlines, notes, tables, boxes and formulas, and says where a figure was', async () => {
  const { paragraph, list, table } = hangul;
  const source = await readHwpx(
    await hwpx([
      paragraph('앞말 <u>밑줄</u>', `<hp:ctrl><hp:footNote>${list('낱말 풀이')}</hp:footNote></hp:ctrl>`),
      paragraph('', table(FIGURES)),
      paragraph('', table([['상자 속 제시문']])),
      paragraph('', `<hp:rect><hp:drawText>${list('글상자')}</hp:drawText></hp:rect>`),
      paragraph('식 ', '<hp:equation><hp:script>x+1</hp:script></hp:equation>'),
      paragraph('다음은 지난 열 해 동안의 도서관 방문자 그래프', '<hp:chart/>'),
    ]),
  );
  expect(textOf(source)).toEqual([
    '앞말 <u>밑줄</u>',
    '* 낱말 풀이',
    ...PIPE_ROWS,
    '상자 속 제시문',
    '글상자',
    expect.stringMatching(/^식 \$\$x ?\+ ?1\$\$$/),
    expect.stringMatching(/그래프\[그림\]$/),
  ]);
  expect(placesOf(source)).toContainEqual(expect.stringContaining('그래프[그림]'));
});

const MARGINS = { head: '2031학년도 <u>모의</u> 논술', foot: '한빛학원 무단 복제 금지' };
const marginControls = `<hp:ctrl><hp:header id="1">${hangul.list(MARGINS.head)}</hp:header></hp:ctrl><hp:ctrl><hp:footer id="2">${hangul.list(MARGINS.foot)}</hp:footer></hp:ctrl>`;

test.each([
  ['HWP', () => hwp(PAPER_LINES, { margins: MARGINS })],
  ['HWPX', () => hwpx(PAPER_LINES.map((line, at) => hangul.paragraph(line, at === 0 ? marginControls : '')))],
])('the page header and footer of an %s leave the text, and still name the paper', async (_, build) => {
  const draft = await readPaper(await build());
  expect(draft.source_text).toBe(PAPER_LINES.join('\n'));
  expect(draft).toMatchObject({ title: '2031학년도 모의 논술', year: 2031 });
});

test('a DOCX keeps underlines, notes, tables, boxes and automatic numbers, and says what it lost', async () => {
  const { paragraph, table, part } = word;
  const numbered = (text) => paragraph(text, '', '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>');
  const box = `<v:shape><v:textbox><w:txbxContent>${paragraph('글상자')}</w:txbxContent></v:textbox></v:shape>`;
  const body = [
    paragraph('수식', '<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>'),
    paragraph('그래프', '<w:r><w:drawing></w:drawing></w:r>'),
    paragraph('앞말 <u>밑줄</u>', '<w:r><w:footnoteReference w:id="2"/></w:r>'),
    table(FIGURES),
    paragraph('', `<w:r><w:pict>${box}</w:pict></w:r>`),
    numbered('첫째 글'),
    numbered('둘째 글'),
  ];
  const source = await readDocx(
    await docx(body, {
      'word/footnotes.xml': part('footnotes', `<w:footnote w:id="2">${paragraph('낱말 풀이')}</w:footnote>`),
      'word/numbering.xml': part(
        'numbering',
        '<w:abstractNum w:abstractNumId="7"><w:lvl w:ilvl="0"><w:numFmt w:val="ganada"/><w:lvlText w:val="(%1)"/></w:lvl></w:abstractNum>' +
          '<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>',
      ),
    }),
  );
  expect(textOf(source)).toEqual([
    '수식[수식]',
    '그래프[그림]',
    '앞말 <u>밑줄</u>1)',
    '* 1) 낱말 풀이',
    ...PIPE_ROWS,
    '글상자',
    '(가) 첫째 글',
    '(나) 둘째 글',
  ]);
  expect(placesOf(source)).toEqual(
    expect.arrayContaining([expect.stringContaining('수식[수식]'), expect.stringContaining('그래프[그림]')]),
  );
});

const stream = Buffer.alloc(600);
const latin1 = (text: string) => Buffer.from(text, 'latin1');
const half = (bytes: Buffer) => bytes.subarray(0, bytes.length / 2);

test.each([
  ['an empty file', () => Buffer.alloc(0), '빈 파일'],
  ['an HWP with a password', () => hwp(PAPER_LINES, { password: true }), '암호'],
  ['an HWP under DRM', () => hwp(PAPER_LINES, { drm: true }), 'DRM'],
  ['an HWPX with a password', () => hwpx([], { 'META-INF/manifest.xml': '<odf:encryption-data/>' }), '암호'],
  ['a DOCX with a password', () => compoundFile({ '/EncryptedPackage': stream }), '암호'],
  ['half an HWP', () => half(hwp(PAPER_LINES)), '손상'],
  ['half an HWPX', async () => half(await hwpx([])), '손상'],
  ['half a DOCX', async () => half(await docx([])), '손상'],
  ['a DOCX of broken XML', () => zipOf({ 'word/document.xml': '<w:document' }), '손상'],
  ['a .doc', () => compoundFile({ '/WordDocument': stream }), '.doc'],
  ['an .xls', () => compoundFile({ '/Workbook': stream }), '.xls)'],
  ['an .xlsx', () => zipOf({ 'xl/workbook.xml': '' }), '.xlsx'],
  ['a zip of papers', () => zipOf({ 'paper.hwp': hwp(PAPER_LINES) }), 'ZIP'],
  ['a HEIC photo', () => latin1('\0\0\0\x18ftypheic\0\0\0\0'), 'HEIC'],
  ['a JPEG', () => latin1('\xff\xd8\xff\xe0'), 'JPEG'],
  ['a PNG', () => latin1('\x89PNG\r\n\x1a\n'), 'PNG'],
  ['a WebP', () => latin1('RIFF\n\0\0\0WEBP'), 'WebP'],
  ['a saved login page', () => Buffer.from('<!DOCTYPE html><title>로그인</title>'), '웹 페이지'],
  ['noise', () => Buffer.alloc(501, 1), '알 수 없는'],
  ['a whole shelf of text', () => Buffer.from('가'.repeat(1_000_001)), '1,000,000자'],
])('%s is refused with its cause', async (_, build, cause) => {
  const error = await readPaper(await build()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(cause);
});

test('a zip is measured by unpacking it, whatever sizes it declares', async () => {
  const zip = await zipOf({ a: Buffer.alloc(600), b: Buffer.alloc(600) });
  for (const at of [zip.indexOf('PK\x01\x02'), zip.lastIndexOf('PK\x01\x02')]) zip.writeUInt32LE(1, at + 24);
  expect(checkZip(zip, 1200)).toHaveLength(2);
  for (const most of [100, 1199]) expect(() => checkZip(zip, most)).toThrow('압축을 푼 크기');
});

test('a zip with any byte changed still has a kind, and passes or is refused in words', async () => {
  const zip = await docx([word.paragraph('글')]);
  fc.assert(
    fc.property(fc.nat(zip.length - 1), fc.nat(255), (at, byte) => {
      const changed = Buffer.from(zip).fill(byte, at, at + 1);
      expect(['docx', 'zip', 'text', 'unknown']).toContain(fileKindOf(changed));
      try {
        checkZip(changed);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
    { seed: 8, numRuns: 500 },
  );
});

test('a compound file is known wherever in memory its bytes start', () => {
  const file = hwp(PAPER_LINES);
  expect(fileKindOf(Buffer.concat([Buffer.alloc(1), file]).subarray(1))).toBe('hwp');
});
