import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { compress, type Header, line } from './format.ts';
import { entriesOf, readHeader } from './read-file.ts';

async function* wholeText(file: string, header: Header): AsyncGenerator<string> {
  yield line({ ...header, image_pool: undefined });
  for await (const entry of entriesOf(file)) yield line(entry);
}

/** A backup as one whole file. A daily one gets its images put in on the way, so its size is not known beforehand. */
export async function openWhole(file: string): Promise<{ stream: Readable; isAsStored: boolean }> {
  const header = await readHeader(file).catch(() => undefined);
  if (!header?.image_pool) return { stream: createReadStream(file), isAsStored: true };
  // A failure destroys the last stream, which breaks the download off.
  return { stream: pipeline(wholeText(file, header), compress(), () => {}), isAsStored: false };
}
