import { UserError } from '../../contract/errors.ts';
import { decodeText } from '../decode-text.ts';
import { readTextTable } from './read-text-table.ts';
import { readWorkbook } from './read-workbook.ts';
import type { Table } from './table.ts';

const SAVE_AS = "엑셀에서 'Excel 통합 문서(.xlsx)'로 다시 저장하거나, 셀을 복사해 붙여넣어주세요.";
const NOT_A_SHEET = `명단으로 읽을 수 없는 형식의 파일입니다. ${SAVE_AS}`;

/** Old workbooks, encrypted ones and HWP share one container, and differ in the names of its streams. */
function refusalOfCompoundFile(file: Buffer): string {
  if (file.includes('EncryptedPackage', 0, 'utf16le')) {
    return '암호가 걸린 파일입니다. 엑셀의 [파일 > 정보 > 통합 문서 보호]에서 암호를 지우고 다시 저장해주세요.';
  }
  if (file.includes('HWP Document File')) return '한글(HWP) 문서입니다. 문서의 표를 복사해 붙여넣어주세요.';
  return `예전 엑셀 형식(.xls)은 읽을 수 없습니다. ${SAVE_AS}`;
}

/** Goes by what the file holds. Its name only helps to explain a refusal. */
export function openTables(bytes: Uint8Array, fileName: string): Table[] {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = file.toString('latin1', 0, 4);
  if (start === '\xd0\xcf\x11\xe0') throw new UserError(refusalOfCompoundFile(file));
  if (start === 'PK\x03\x04') {
    if (!file.includes('xl/workbook.xml') && !/\.xlsx$/i.test(fileName)) throw new UserError(NOT_A_SHEET);
    try {
      return readWorkbook(bytes);
    } catch {
      throw new UserError(`파일이 손상되어 읽을 수 없습니다. ${SAVE_AS}`);
    }
  }
  const text = decodeText(bytes);
  const head = text.slice(0, 2000);
  const isBinary = (head.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > Math.max(2, head.length / 50);
  if (isBinary || /^\s*(?:%PDF|<[?!a-z])/i.test(head)) throw new UserError(NOT_A_SHEET);
  return [readTextTable(text)];
}
