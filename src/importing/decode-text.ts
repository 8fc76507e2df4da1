import iconv from 'iconv-lite';

/** UTF-16 by its byte order mark or, with none, by the side on which its zero bytes fall. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 4096);
  const zerosAt = (parity: number) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  // A stray NUL in an 8-bit file must not pass for UTF-16, where every space and digit has one.
  if (bytes.length % 2 || Math.max(even, odd) < Math.max(2, head.length / 40)) return null;
  return odd >= even ? 'utf-16le' : 'utf-16be';
}

const damageIn = (text: string) => text.split('\ufffd').length - 1;

/** Reads UTF-8, UTF-16 or CP949, as Notepad and Excel save them, without the byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const order = utf16Order(bytes);
  if (order) return iconv.decode(buffer, order);
  const utf8 = new TextDecoder().decode(bytes);
  if (damageIn(utf8) === 0) return utf8;
  // Node's own 'euc-kr' decoder silently corrupts syllables such as 똠.
  const cp949 = iconv.decode(buffer, 'cp949');
  return damageIn(cp949) < damageIn(utf8) ? cp949 : utf8;
}
