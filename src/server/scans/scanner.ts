// The uploads that this process is reading. They lie on its own disk, so no job can take them over.

import { inArray, lt, not, or } from 'drizzle-orm';
import { SCAN_LIMITS } from '../../contract/scan-limits.ts';
import { isLive } from '../exams/policy.ts';
import { assessments } from '../platform/db/schema/assessments.ts';
import { scanFiles } from '../platform/db/schema/scans.ts';
import { repeat } from '../platform/repeat.ts';
import { receive, removeAbandoned, removeIncoming } from './incoming.ts';
import { createPageReader, tooManyFiles } from './page-reader.ts';
import { eraseWaiting, openFile, type ScanServices } from './read-file.ts';

const HOUR_MS = 60 * 60 * 1000;

interface Scanner {
  add(
    assessmentId: number,
    name: string,
    body: AsyncIterable<Uint8Array>,
  ): Promise<{ file_id: number; repeated: boolean }>;
  close(): Promise<void>;
}

declare module '../platform/context.ts' {
  interface Context {
    scanner: Scanner;
  }
}

/** A page that nobody has claimed belongs to no student, so deleting one would never erase it. */
export async function eraseOldScans({ db, config, now }: ScanServices): Promise<void> {
  const isOld = lt(scanFiles.uploadedAt, new Date(now().getTime() - SCAN_LIMITS.keptDays * 24 * HOUR_MS));
  const deleted = db.select({ id: assessments.id }).from(assessments).where(not(isLive));
  await db.transaction((tx) => eraseWaiting(tx, or(isOld, inArray(scanFiles.assessmentId, deleted))));
  await removeAbandoned(config);
}

export function startScanner(ctx: ScanServices): Scanner {
  const reader = createPageReader();
  const stopping = new AbortController();
  const underWay = new Set<Promise<void>>();
  const stopErasing = repeat(HOUR_MS / 6, () =>
    eraseOldScans(ctx).catch((err) => ctx.log.error({ err }, 'erasing old scans failed')),
  );

  async function add(assessmentId: number, name: string, body: AsyncIterable<Uint8Array>) {
    const incoming = await receive(ctx.config, body);
    try {
      if (underWay.size >= SCAN_LIMITS.filesAtOnce) throw tooManyFiles();
      const { fileId, pagesToRead, readRest } = await openFile(ctx, reader, { ...incoming, assessmentId, name });
      const reading: Promise<void> = readRest(stopping.signal)
        .finally(() => removeIncoming(incoming.path))
        .catch((err) => ctx.log.error({ err, fileId }, 'finishing a scan failed'))
        .finally(() => underWay.delete(reading));
      underWay.add(reading);
      if (pagesToRead <= 1) await reading;
      return { file_id: fileId, repeated: pagesToRead === 0 };
    } catch (error) {
      await removeIncoming(incoming.path);
      throw error;
    }
  }

  async function close() {
    stopping.abort();
    await Promise.all([stopErasing(), ...underWay]);
    await reader.close();
  }

  return { add, close };
}
