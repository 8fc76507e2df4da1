import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { UserError } from '../../../contract/errors.ts';
import { MIGRATIONS, newerData } from '../../platform/db/migrate.ts';
import { isHash } from '../../platform/images/files.ts';
import { type Entry, entry, FORMAT, FORMAT_VERSION, type Header, header, type OnProgress } from './format.ts';
import { fromPool, IMAGES, IN_POOL } from './image-rows.ts';

/** Several times the largest row that the app can store. */
const LONGEST_LINE_BYTES = 200e6;
const LINE_FEED = 10;

const foreign = (file: string) => new UserError(`${file}은 nonsul 백업 파일이 아닙니다.`);
const cutOff = (file: string) => new UserError(`백업 파일 ${file}의 뒷부분이 잘렸습니다.`);
export const damaged = (file: string, cause: string) => new UserError(`백업 파일 ${file}이 손상되었습니다(${cause}).`);

function explain(file: string, error: NodeJS.ErrnoException): Error {
  if (error.syscall) return new UserError(`백업 파일 ${file}을 읽을 수 없습니다(${error.code}).`);
  if (error.code === 'Z_BUF_ERROR') return cutOff(file);
  if (error.code !== 'Z_DATA_ERROR') return error;
  return error.message === 'incorrect header check' ? foreign(file) : damaged(file, error.message);
}

/** Split here, since `readline` also breaks at U+2028, which an essay may hold, and has no limit. */
async function* linesOf(file: string, onProgress?: OnProgress): AsyncGenerator<string> {
  try {
    const { size } = await stat(file);
    const input = createReadStream(file, { highWaterMark: 1 << 18 });
    let pieces: Buffer[] = [];
    let length = 0;
    // A failure of either stream is thrown by the loop.
    for await (const chunk of pipeline(
      input,
      createGunzip({ chunkSize: 1 << 18 }),
      () => {},
    ) as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
        yield Buffer.concat([...pieces, chunk.subarray(start, end)]).toString();
        [pieces, length, start] = [[], 0, end + 1];
      }
      pieces.push(chunk.subarray(start));
      length += chunk.length - start;
      if (length > LONGEST_LINE_BYTES) throw foreign(file);
      onProgress?.(input.bytesRead / size);
    }
  } catch (error) {
    throw explain(file, error as Error);
  }
}

function parse(line: string) {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function toHeader(file: string, line = ''): Header {
  const value = parse(line);
  if (value?.format !== FORMAT) throw foreign(file);
  if (value.version > FORMAT_VERSION) throw newerData();
  const { data } = header.safeParse(value);
  if (!data) throw damaged(file, '1번째 줄');
  if (data.migrations.some((name, index) => name !== MIGRATIONS[index]?.name)) throw newerData();
  return data;
}

/** What follows the header. It ends without throwing only if the file is whole: gzip's checksum covers all of it. */
export async function* storedEntriesOf(file: string, onProgress?: OnProgress): AsyncGenerator<Entry> {
  let [number, rows, width, table, hasEnded] = [0, 0, -1, '', false];
  for await (const line of linesOf(file, onProgress)) {
    if (++number === 1) continue;
    const { data } = entry.safeParse(parse(line));
    if (!data || hasEnded || (Array.isArray(data) && data.length !== width)) throw damaged(file, `${number}번째 줄`);
    if (Array.isArray(data) && table === IMAGES && !isHash(data[0] ?? '')) throw damaged(file, `${number}번째 줄`);
    if (Array.isArray(data)) rows++;
    else if ('table' in data) [table, width] = [data.table, data.columns.length];
    else if ('total_rows' in data) {
      if (data.total_rows !== rows) throw damaged(file, '행의 수가 다름');
      hasEnded = true;
    }
    yield data;
  }
  if (!hasEnded) throw cutOff(file);
}

/** Refuses a foreign file, and one from a newer release. */
export async function readHeader(file: string): Promise<Header> {
  const lines = linesOf(file);
  const { value: first } = await lines.next();
  await lines.return(undefined);
  return toHeader(file, first);
}

/** The same, with the images of a daily backup put in from its pool. */
export async function* entriesOf(file: string, onProgress?: OnProgress): AsyncGenerator<Entry> {
  const { image_pool: pool } = await readHeader(file);
  let table = '';
  for await (const entry of storedEntriesOf(file, onProgress)) {
    if ('table' in entry) table = entry.table;
    const isPooled = pool && table === IMAGES && Array.isArray(entry) && entry[1] === IN_POOL;
    yield isPooled ? await fromPool(String(entry[0]), join(dirname(file), pool)) : entry;
  }
}

/** Reads a backup through, and refuses one that this release could not load. */
export async function checkBackup(file: string, onProgress?: OnProgress) {
  const found = await readHeader(file);
  let [table, rowBytes, imageBytes] = ['', 0, 0];
  for await (const entry of entriesOf(file, onProgress)) {
    if ('table' in entry) table = entry.table;
    if (!Array.isArray(entry)) continue;
    if (table === IMAGES) imageBytes += Buffer.byteLength(entry[1] ?? '', 'base64');
    else for (const value of entry) rowBytes += Buffer.byteLength(value ?? '');
  }
  return { ...found, rowBytes, imageBytes };
}
