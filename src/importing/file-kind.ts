import { decodeText } from './decode-text.ts';
import { asBuffer, zipEntries } from './documents/zip.ts';

export { checkZip } from './documents/zip.ts';

export type FileKind =
  | 'pdf'
  | 'hwp'
  | 'hwp3'
  | 'hwpx'
  | 'docx'
  | 'doc'
  | 'xls'
  | 'xlsx'
  | 'encrypted-office'
  | 'zip'
  | 'heic'
  | 'jpeg'
  | 'png'
  | 'webp'
  | 'text'
  | 'unknown';

/** Matched against the first bytes, read as Latin-1. */
const SIGNATURES: [FileKind, RegExp][] = [
  ['hwp3', /^HWP Document File V[1-3]/],
  ['jpeg', /^\xff\xd8\xff/],
  ['png', /^\x89PNG\r\n/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['heic', /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s],
  ['pdf', /%PDF-\d/],
];

/** The stream that marks each kind of compound file. A document may embed a workbook, so workbooks come last. */
const STREAMS: [FileKind, string][] = [
  ['encrypted-office', 'EncryptedPackage'],
  ['hwp', 'FileHeader'],
  ['doc', 'WordDocument'],
  ['xls', 'Workbook'],
  ['xls', 'Book'],
];

const ZIP_FOLDERS: [FileKind, string][] = [
  ['hwpx', 'Contents/section'],
  ['hwpx', 'Contents/header.xml'],
  ['docx', 'word/'],
  ['xlsx', 'xl/'],
];

function compoundKind(file: Buffer): FileKind {
  // Searched as bytes: Node's UTF-16 search can loop for ever in a buffer that starts at an odd address.
  return STREAMS.find(([, name]) => file.includes(Buffer.from(`${name}\0`, 'utf16le')))?.[0] ?? 'unknown';
}

function zipKind(file: Buffer): FileKind {
  const entries = zipEntries(file);
  // A file that was cut short has lost its directory, but each entry that is left still bears its name.
  const holds = (folder: string) => entries?.some(({ name }) => name.startsWith(folder)) ?? file.includes(folder);
  return ZIP_FOLDERS.find(([, folder]) => holds(folder))?.[0] ?? 'zip';
}

function isText(file: Buffer): boolean {
  const sample = decodeText(file).slice(0, 8192);
  const strays = sample.match(/(?![\t\n\v\f\r])[\p{Cc}\ufffd]/gu)?.length ?? 0;
  return strays <= 1 + sample.length / 50;
}

/** What a file is by its content, whatever its name says. An empty file is text. */
export function fileKindOf(bytes: Uint8Array): FileKind {
  const file = asBuffer(bytes);
  const head = file.toString('latin1', 0, 1024);
  if (head.startsWith('\xd0\xcf\x11\xe0')) return compoundKind(file);
  if (head.startsWith('PK\x03\x04') || head.startsWith('PK\x05\x06')) return zipKind(file);
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0] ?? (isText(file) ? 'text' : 'unknown');
}
