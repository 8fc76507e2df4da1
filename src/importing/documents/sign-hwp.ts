// kordoc underlines a whole HWP paragraph or none of it, and drops overlapped letters in silence. A question may ask
// about "밑줄 친 ㉠", so these are written into the text as signs before kordoc reads it. So is a sign in
// page headers and footers, which it returns as ordinary paragraphs.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import CFB from 'cfb';
import { UserError } from '../../contract/errors.ts';
import { LIMITS } from '../../contract/limits.ts';
import { SIGN } from './pieces.ts';
import { asBuffer, LOCKED_FILE, TOO_LARGE } from './zip.ts';

interface HwpRecord {
  tag: number;
  level: number;
  data: Buffer;
}

// The numbers are those of Hancom's "한글 문서 파일 형식 5.0".
const TAG = { charShape: 21, paragraphText: 67, paragraphShapes: 68, control: 71 };
const FLAG = { compressed: 1, password: 2, distribution: 4, drm: 16 };
const CHAR_SHAPE_ATTRIBUTES = 46;
const LONG_RECORD = 0xfff;
const ONE_UNIT_CONTROLS = new Set([0, 10, 13, 24, 25, 26, 27, 28, 29, 30, 31]);
const CONTROL_UNITS = 8;
const OVERLAP_CONTROL = Buffer.from('\x17\0spct', 'latin1').toString('utf16le');
/** The ids `head` and `foot`, which are stored backwards. */
const MARGIN_CONTROLS = ['daeh', 'toof'];

function readRecords(stream: Buffer): HwpRecord[] {
  const records: HwpRecord[] = [];
  for (let at = 0; at + 4 <= stream.length; ) {
    const header = stream.readUInt32LE(at);
    const isLong = header >>> 20 === LONG_RECORD;
    const start = at + (isLong ? 8 : 4);
    at = start + (isLong ? stream.readUInt32LE(at + 4) : header >>> 20);
    records.push({ tag: header & 0x3ff, level: (header >>> 10) & 0x3ff, data: stream.subarray(start, at) });
  }
  return records;
}

export function writeRecords(records: HwpRecord[]): Buffer {
  return Buffer.concat(
    records.flatMap(({ tag, level, data }) => {
      const header = Buffer.alloc(8);
      header.writeUInt32LE((tag | (level << 10) | (Math.min(data.length, LONG_RECORD) << 20)) >>> 0);
      header.writeUInt32LE(data.length, 4);
      return [header.subarray(0, data.length < LONG_RECORD ? 4 : 8), data];
    }),
  );
}

const isUnderlined = ({ data }: HwpRecord) => (((data[CHAR_SHAPE_ATTRIBUTES] ?? 0) >> 2) & 3) === 1;

/** `shapes` lists pairs: a position in the text, and the character shape that starts there. */
function signParagraph(text: string, shapes: Buffer, underlined: boolean[]): string {
  let signed = '';
  let nextShape = 0;
  let underline = false;
  let open = false;
  for (let at = 0; at < text.length; ) {
    for (; nextShape + 8 <= shapes.length && shapes.readUInt32LE(nextShape) <= at; nextShape += 8) {
      underline = underlined[shapes.readUInt32LE(nextShape + 4)] ?? false;
    }
    const code = text.charCodeAt(at);
    const unit = text.slice(at, at + (code < 32 && !ONE_UNIT_CONTROLS.has(code) ? CONTROL_UNITS : 1));
    if (open !== (underline && code >= 32)) {
      open = !open;
      signed += open ? SIGN.underline : SIGN.endUnderline;
    }
    if (unit.startsWith(OVERLAP_CONTROL)) signed += SIGN.overlap;
    signed += unit === '$' ? SIGN.dollar : unit;
    at += unit.length;
  }
  return open ? signed + SIGN.endUnderline : signed;
}

function signSection(records: HwpRecord[], underlined: boolean[]): HwpRecord[] {
  // What a control holds follows it, at deeper levels.
  let marginLevel = Infinity;
  return records.map((record, at) => {
    if (record.level <= marginLevel) {
      const opens = record.tag === TAG.control && MARGIN_CONTROLS.includes(record.data.toString('latin1', 0, 4));
      marginLevel = opens ? record.level : Infinity;
    }
    const shapes = records[at + 1];
    if (record.tag !== TAG.paragraphText || shapes?.tag !== TAG.paragraphShapes) return record;
    const text = signParagraph(record.data.toString('utf16le'), shapes.data, underlined);
    return { ...record, data: Buffer.from(record.level > marginLevel ? SIGN.margin + text : text, 'utf16le') };
  });
}

/** Null for a 배포용 or DRM document, whose text is scrambled. */
export function signHwp(bytes: Uint8Array): Uint8Array | null {
  const file = CFB.parse(asBuffer(bytes));
  const streamAt = (path: string) => Buffer.from(CFB.find(file, path)?.content ?? []);
  const flags = streamAt('/FileHeader').readUInt32LE(36);
  if (flags & FLAG.password) throw new UserError(LOCKED_FILE);
  if (flags & (FLAG.distribution | FLAG.drm)) return null;

  let left = LIMITS.unpackedFileBytes;
  function recordsAt(path: string): HwpRecord[] {
    if (!(flags & FLAG.compressed)) return readRecords(streamAt(path));
    try {
      const stream = inflateRawSync(streamAt(path), { maxOutputLength: left + 1 });
      left -= stream.length;
      return readRecords(stream);
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? new UserError(TOO_LARGE) : error;
    }
  }

  const underlined = recordsAt('/DocInfo')
    .filter(({ tag }) => tag === TAG.charShape)
    .map(isUnderlined);
  for (let number = 0; ; number++) {
    const path = `/BodyText/Section${number}`;
    const entry = CFB.find(file, path);
    if (!entry) return CFB.write(file, { type: 'buffer' });
    const stream = writeRecords(signSection(recordsAt(path), underlined));
    entry.content = flags & FLAG.compressed ? deflateRawSync(stream) : stream;
    entry.size = entry.content.length;
  }
}
