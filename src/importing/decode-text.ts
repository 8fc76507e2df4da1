import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/**
 * Reads text as Notepad and Excel save it: UTF-16 with its byte order mark, UTF-8, or in Korea CP949.
 * Node's own 'euc-kr' decoder would silently corrupt syllables such as 똠.
 */
export const decodeText = (bytes: Uint8Array) =>
  iconv.decode(bytes, (bytes[0] ?? 0) >= 0xfe ? 'utf-16' : isUtf8(bytes) ? 'utf-8' : 'cp949');
