import { inflateRawSync } from 'node:zlib';
import { UserError } from '../../contract/errors.ts';
import { LIMITS } from '../../contract/limits.ts';

interface ZipEntry {
  name: string;
  encrypted: boolean;
  deflated: boolean;
  /** Where the entry's own header lies. */
  offset: number;
  packedBytes: number;
}

export const DAMAGED_FILE =
  '파일이 손상되었거나 끝까지 내려받아지지 않아 읽을 수 없습니다. 원본을 다시 내려받거나, 열어서 새로 저장한 뒤 올려 주세요.';
export const LOCKED_FILE = '암호가 걸린 파일입니다. 파일을 열어 암호를 풀고 저장한 뒤 다시 올려 주세요.';
export const TOO_LARGE = `압축을 푼 크기가 ${LIMITS.unpackedFileBytes / 2 ** 20}MB를 넘는 파일입니다. 그림을 줄이거나 필요한 부분만 따로 저장해 올려 주세요.`;

const END_OF_DIRECTORY = Buffer.from('PK\x05\x06', 'latin1');
const DIRECTORY_ENTRY = 0x02014b50;
const DEFLATE = 8;

export const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** Null where the directory, which comes last in the file, is missing or broken. */
export function zipEntries(bytes: Uint8Array): ZipEntry[] | null {
  const zip = asBuffer(bytes);
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0 || end + 22 > zip.length) return null;
  const entries: ZipEntry[] = [];
  // Walked to its end, since the count of entries is only a claim too.
  let at = zip.readUInt32LE(end + 16);
  while (at + 46 <= end && zip.readUInt32LE(at) === DIRECTORY_ENTRY) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    entries.push({
      name: zip.toString('utf8', at + 46, nameEnd),
      encrypted: (zip.readUInt16LE(at + 8) & 1) === 1,
      deflated: zip.readUInt16LE(at + 10) === DEFLATE,
      offset: zip.readUInt32LE(at + 42),
      packedBytes: zip.readUInt32LE(at + 20),
    });
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  return entries.length ? entries : null;
}

function unpackEntry(bytes: Uint8Array, entry: ZipEntry, mostBytes: number = LIMITS.unpackedFileBytes): Buffer {
  if (entry.encrypted) throw new UserError(LOCKED_FILE);
  const zip = asBuffer(bytes);
  try {
    const start = entry.offset + 30 + zip.readUInt16LE(entry.offset + 26) + zip.readUInt16LE(entry.offset + 28);
    const packed = zip.subarray(start, start + entry.packedBytes);
    return entry.deflated && packed.length ? inflateRawSync(packed, { maxOutputLength: mostBytes + 1 }) : packed;
  } catch (error) {
    throw new UserError((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? TOO_LARGE : DAMAGED_FILE);
  }
}

/** Refuses a zip that is broken, locked or too large. It unpacks each entry, as the declared sizes can be false. */
export function checkZip(bytes: Uint8Array, mostBytes: number = LIMITS.unpackedFileBytes): ZipEntry[] {
  const entries = zipEntries(bytes);
  if (!entries) throw new UserError(DAMAGED_FILE);
  let left = mostBytes;
  for (const entry of entries) {
    left -= unpackEntry(bytes, entry, left).length;
    if (left < 0) throw new UserError(TOO_LARGE);
  }
  return entries;
}
