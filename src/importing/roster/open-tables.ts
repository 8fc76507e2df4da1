import { UserError } from '../../contract/errors.ts';
import { decodeText } from '../decode-text.ts';
import { checkZip, type FileKind, fileKindOf } from '../file-kind.ts';
import { readTextTable } from './read-text-table.ts';
import { readWorkbook } from './read-workbook.ts';
import type { Table } from './table.ts';

const SAVE_AS = "엑셀에서 'Excel 통합 문서(.xlsx)'로 다시 저장하거나, 셀을 복사해 붙여넣어주세요.";
const NOT_A_SHEET = `명단으로 읽을 수 없는 형식의 파일입니다. ${SAVE_AS}`;
const DAMAGED = `파일이 손상되어 읽을 수 없습니다. ${SAVE_AS}`;
const COPY_TABLE = '문서의 표를 복사해 붙여넣어주세요.';

const REFUSALS: Partial<Record<FileKind, string>> = {
  xls: `예전 엑셀 형식(.xls)은 읽을 수 없습니다. ${SAVE_AS}`,
  'encrypted-office':
    '암호가 걸린 파일입니다. 엑셀의 [파일 > 정보 > 통합 문서 보호]에서 암호를 지우고 다시 저장해주세요.',
  hwp: `한글 문서는 명단으로 읽을 수 없습니다. ${COPY_TABLE}`,
  hwpx: `한글 문서는 명단으로 읽을 수 없습니다. ${COPY_TABLE}`,
  docx: `워드 문서는 명단으로 읽을 수 없습니다. ${COPY_TABLE}`,
  pdf: `PDF는 명단으로 읽을 수 없습니다. ${COPY_TABLE}`,
};

function openWorkbook(bytes: Uint8Array): Table[] {
  checkZip(bytes);
  try {
    return readWorkbook(bytes);
  } catch {
    throw new UserError(DAMAGED);
  }
}

/** Goes by what the file holds. Its name only helps to explain a refusal. */
export function openTables(bytes: Uint8Array, fileName: string): Table[] {
  const kind = fileKindOf(bytes);
  if (kind === 'xlsx') return openWorkbook(bytes);
  if (kind !== 'text') throw new UserError(REFUSALS[kind] ?? (/\.xlsx$/i.test(fileName) ? DAMAGED : NOT_A_SHEET));
  const text = decodeText(bytes);
  // Many school systems export a web page under the name .xls.
  if (/^\s*<(?:[?!]|html|table|meta)/i.test(text)) throw new UserError(NOT_A_SHEET);
  return [readTextTable(text)];
}
