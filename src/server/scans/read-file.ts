// An upload's way from the disk into pages. Only those that the assessment lacks are read, so it may come twice.
import { and, eq, inArray, isNotNull, isNull, notExists, type SQL } from 'drizzle-orm';
import { UserError } from '../../contract/errors.ts';
import { SCAN_LIMITS } from '../../contract/scan-limits.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { scanFiles, scanPages } from '../platform/db/schema/scans.ts';
import { theRow } from '../platform/db/sql.ts';
import { DISK_FULL } from '../platform/disk.ts';
import { conflict } from '../platform/http/errors.ts';
import { hashOf } from '../platform/images/store.ts';
import type { Incoming } from './incoming.ts';
import { type Match, matchPage } from './match-page.ts';
import type { ReadPage } from './page-messages.ts';
import type { PageReader } from './page-reader.ts';
import { lockScans } from './roster.ts';

export const INTERRUPTED = '읽는 도중에 멈췄습니다. 같은 파일을 다시 올리면 남은 쪽을 이어서 읽습니다.';

const ofAnother = (title: string) =>
  new UserError(`다른 평가(${title})의 답안지입니다. 그 평가의 ‘스캔 올리기’에서 올려주세요.`);

export interface Upload extends Incoming {
  assessmentId: number;
  name: string;
}

export type ScanServices = Pick<Context, 'config' | 'db' | 'disk' | 'images' | 'log' | 'now'>;

type ScanFileRow = typeof scanFiles.$inferSelect;

async function leftOutAs(tx: Db, { assessmentId }: ScanFileRow, page: ReadPage, { finding }: Match) {
  if (finding === 'foreign') return 'foreign';
  if (page.isBlank) return 'blank';
  const isSame = and(eq(scanPages.assessmentId, assessmentId), eq(scanPages.imageHash, hashOf(page.bytes)));
  return (await tx.$count(scanPages, isSame)) > 0 ? 'repeat' : null;
}

/** False once a teacher has erased the file. */
function storePage({ images, now }: ScanServices, file: ScanFileRow, number: number, page: ReadPage, match: Match) {
  const isKept = match.finding !== 'foreign';
  return images.transaction(isKept ? [page.bytes] : [], async (tx) => {
    await lockScans(tx, file.assessmentId);
    const [isWanted] = await tx
      .update(scanFiles)
      .set({ readingAt: now() })
      .where(and(eq(scanFiles.id, file.id), isNotNull(scanFiles.readingAt)))
      .returning({ id: scanFiles.id });
    if (!isWanted) return false;
    await tx
      .insert(scanPages)
      .values({
        assessmentId: file.assessmentId,
        fileId: file.id,
        number,
        imageHash: isKept ? hashOf(page.bytes) : null,
        width: page.width,
        height: page.height,
        sheet: page.sheet,
        finding: match.finding,
        ...match.place,
        isPlaced: match.finding === 'coded',
        leftOut: await leftOutAs(tx, file, page, match),
      })
      .onConflictDoNothing();
    return true;
  });
}

async function numbersLacking(db: Db, { assessmentId, hash }: Upload, pageCount: number) {
  const held = await db
    .select({ number: scanPages.number })
    .from(scanPages)
    .innerJoin(scanFiles, eq(scanFiles.id, scanPages.fileId))
    .where(and(eq(scanFiles.assessmentId, assessmentId), eq(scanFiles.hash, hash)));
  const numbers = new Set(held.map(({ number }) => number));
  return Array.from({ length: pageCount }, (_, index) => index + 1).filter((number) => !numbers.has(number));
}

function registerFile({ db, now }: ScanServices, upload: Upload, pageCount: number) {
  const { assessmentId, hash, name } = upload;
  return db.transaction(async (tx) => {
    await lockScans(tx, assessmentId);
    const numbers = await numbersLacking(tx, upload, pageCount);
    const waiting = await tx.$count(
      scanPages,
      and(eq(scanPages.assessmentId, assessmentId), isNull(scanPages.batchId)),
    );
    if (numbers.length > 0 && waiting + numbers.length > SCAN_LIMITS.waitingPages) {
      const most = SCAN_LIMITS.waitingPages.toLocaleString('ko-KR');
      throw conflict(`제출하지 않은 쪽은 ${most}쪽까지 둘 수 있습니다. 올린 쪽을 먼저 제출하거나 지워주세요.`);
    }
    const state = { readingAt: numbers.length > 0 ? now() : null, failure: null, uploadedAt: now() };
    const files = await tx
      .insert(scanFiles)
      .values({ assessmentId, hash, name, pageCount, ...state })
      .onConflictDoUpdate({ target: [scanFiles.assessmentId, scanFiles.hash], set: state })
      .returning();
    return { file: theRow(files), numbers };
  });
}

/** Refuses a file that cannot be opened. `readRest` then stores its pages, and notes on the file why if it cannot. */
export async function openFile(ctx: ScanServices, reader: PageReader, upload: Upload) {
  const { db, disk, log } = ctx;
  const { assessmentId, path } = upload;
  const first = await reader.read({ path, number: 1 });
  const { otherTitle } = await matchPage(db, assessmentId, first);
  if (otherTitle !== undefined && first.pageCount === 1) throw ofAnother(otherTitle);
  const { file, numbers } = await registerFile(ctx, upload, first.pageCount);

  async function readPages(stopping: AbortSignal): Promise<string | null> {
    const matches: Match[] = [];
    for (const number of numbers) {
      if (stopping.aborted) return INTERRUPTED;
      const page = number === 1 ? first : await reader.read({ path, number });
      if (!disk.hasRoomFor(page.bytes.length)) return `${DISK_FULL} ${INTERRUPTED}`;
      const match = await matchPage(db, assessmentId, page);
      matches.push(match);
      if (!(await storePage(ctx, file, number, page, match))) return null;
    }
    const title = matches.find(({ finding }) => finding === 'foreign')?.otherTitle;
    const hasOwn = matches.some(({ finding }) => ['coded', 'unclear', 'spare'].includes(finding));
    if (title !== undefined && !hasOwn && numbers.length === file.pageCount) throw ofAnother(title);
    return null;
  }

  async function failureFor(err: unknown): Promise<string> {
    if (!(err instanceof UserError)) {
      log.error({ err, fileId: file.id }, 'reading a scan failed');
      return INTERRUPTED;
    }
    const wereAdded = and(eq(scanPages.fileId, file.id), inArray(scanPages.number, numbers), isNull(scanPages.batchId));
    await db.delete(scanPages).where(wereAdded);
    return err.message;
  }

  async function readRest(stopping: AbortSignal): Promise<void> {
    const failure = await readPages(stopping).catch(failureFor);
    const isStillWanted = and(eq(scanFiles.id, file.id), isNotNull(scanFiles.readingAt));
    await db.update(scanFiles).set({ readingAt: null, failure }).where(isStillWanted);
  }

  return { fileId: file.id, pagesToRead: numbers.length, readRest };
}

/** Erases these files' pages that are not submitted, and ends their reading. */
export async function eraseWaiting(tx: Db, whichFiles: SQL | undefined): Promise<void> {
  const ids = tx.select({ id: scanFiles.id }).from(scanFiles).where(whichFiles);
  await tx.update(scanFiles).set({ readingAt: null, failure: null }).where(whichFiles);
  await tx.delete(scanPages).where(and(inArray(scanPages.fileId, ids), isNull(scanPages.batchId)));
  const itsPages = tx.select({ id: scanPages.id }).from(scanPages).where(eq(scanPages.fileId, scanFiles.id));
  await tx.delete(scanFiles).where(and(whichFiles, notExists(itsPages)));
}
