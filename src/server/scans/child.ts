// The process that reads scanned pages, one at a time. It remembers nothing from one to the next.
import sharp from 'sharp';
import { UserError } from '../../contract/errors.ts';
import { SCAN_LIMITS } from '../../contract/scan-limits.ts';
import { readScan } from '../../scanning/read-scan.ts';
import { runInBackground } from '../platform/background-child.ts';
import { encodePage } from '../platform/images/encode-page.ts';
import { startWatchdog } from '../platform/watchdog.ts';
import type { PageReply, PageRequest } from './page-messages.ts';

/** Below the server, and above the markers, since a teacher is watching. */
const PRIORITY = 5;

runInBackground(PRIORITY);
const watching = startWatchdog({ memoryBytes: SCAN_LIMITS.memoryBytes });

async function perform({ path, number }: PageRequest): Promise<PageReply> {
  try {
    await watching;
    const { pageCount, page } = await readScan(path, number);
    const { picture, ...facts } = page;
    const { data, ...size } = picture;
    const image = await encodePage(sharp(data, { raw: { ...size, channels: 4 } }).removeAlpha());
    return { page: { ...facts, ...image, pageCount } };
  } catch (error) {
    if (error instanceof UserError) return { refusal: error.message };
    return { failure: (error instanceof Error && error.stack) || String(error) };
  }
}

process.on('message', async (request: PageRequest) => process.send?.(await perform(request)));
