import { UserError } from '../contract/errors.ts';
import { LIMITS } from '../contract/limits.ts';
import { normalizeText } from '../korean/normalize.ts';
import { decodeText } from './decode-text.ts';
import { checkZip, DAMAGED_FILE, LOCKED_FILE } from './documents/zip.ts';
import { type FileKind, fileKindOf } from './file-kind.ts';
import type { SourceDocument } from './text/source.ts';
import { sourceFromText } from './text/source-from-text.ts';

const SEND_INSTEAD = '한글(HWP, HWPX), PDF, 워드(DOCX) 파일을 올리거나 본문을 복사해 붙여 넣어 주세요.';
const picture = (format: string) => `사진(${format}) 파일이라 글자를 읽을 수 없습니다. ${SEND_INSTEAD}`;
const workbook = (format: string) => `엑셀(${format}) 파일은 문제지나 채점 자료로 읽을 수 없습니다. ${SEND_INSTEAD}`;

type Reader = (bytes: Uint8Array) => Promise<SourceDocument>;

async function readText(bytes: Uint8Array): Promise<SourceDocument> {
  const text = decodeText(bytes);
  const head = text.slice(0, 1000).trimStart();
  if (/^<(!doctype html|html)/i.test(head)) {
    throw new UserError(
      `문서가 아니라 웹 페이지(HTML)가 저장된 파일입니다. 원본을 다시 내려받거나 본문을 복사해 붙여 넣어 주세요.`,
    );
  }
  if (/^(\{\\rtf|<\?xml)/.test(head)) throw new UserError(`RTF나 XML 문서는 읽을 수 없습니다. ${SEND_INSTEAD}`);
  checkLength(text.length);
  return sourceFromText(normalizeText(text));
}

/** A reader, or why there is none. The large parsers load only for a file that needs them. */
const READERS: Record<FileKind, Reader | string> = {
  text: readText,
  pdf: async (bytes) => (await import('./pdf/read-pdf.ts')).readPdf(bytes),
  hwp: async (bytes) => (await import('./documents/read-hangul.ts')).readHwp(bytes),
  hwp3: async (bytes) => (await import('./documents/read-hangul.ts')).readHwp3(bytes),
  hwpx: async (bytes) => (await import('./documents/read-hangul.ts')).readHwpx(bytes),
  docx: async (bytes) => (await import('./documents/read-docx.ts')).readDocx(bytes),
  doc: '예전 워드 형식(.doc)은 읽을 수 없습니다. 워드에서 DOCX나 PDF로 다시 저장해 올려 주세요.',
  xls: workbook('.xls'),
  xlsx: workbook('.xlsx'),
  'encrypted-office': LOCKED_FILE,
  zip: `압축(ZIP) 파일이거나 읽을 수 없는 종류의 문서입니다. 압축 파일이라면 먼저 풀고, ${SEND_INSTEAD}`,
  heic: picture('HEIC'),
  jpeg: picture('JPEG'),
  png: picture('PNG'),
  webp: picture('WebP'),
  unknown: `손상되었거나 종류를 알 수 없는 파일입니다. ${SEND_INSTEAD}`,
};

function checkLength(characters: number): void {
  if (characters <= LIMITS.importedCharacters) return;
  const most = LIMITS.importedCharacters.toLocaleString('ko-KR');
  throw new UserError(`글이 ${most}자를 넘습니다. 문제지 한 회분씩 나누어 올려 주세요.`);
}

/** Reads a file by its content. It can take long and use much memory, so the server calls it in a sandbox. */
export async function readDocument(bytes: Uint8Array): Promise<SourceDocument> {
  if (bytes.length === 0) throw new UserError('내용이 없는 빈 파일입니다. 파일을 확인하고 다시 올려 주세요.');
  const kind = fileKindOf(bytes);
  const read = READERS[kind];
  if (typeof read === 'string') throw new UserError(read);
  if (kind === 'hwpx' || kind === 'docx') checkZip(bytes);
  const {
    lines,
    margins = [],
    ...source
  } = await read(bytes).catch((cause) => {
    throw cause instanceof UserError ? cause : new UserError(DAMAGED_FILE, { cause });
  });
  checkLength(lines.reduce((sum, { text }) => sum + text.length, 0));
  return {
    ...source,
    lines: lines.map((line) => ({ ...line, text: normalizeText(line.text) })),
    margins: margins.map((text) => normalizeText(text).trim()),
  };
}
