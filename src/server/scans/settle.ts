// A teacher's changes to pages that are not yet submitted.
import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { SeenPage, SettledPage } from '../../contract/calls/scans.ts';
import { MESSAGES } from '../../contract/messages.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { scanPages } from '../platform/db/schema/scans.ts';
import { conflict, invalidField } from '../platform/http/errors.ts';
import { encodePage } from '../platform/images/encode-page.ts';
import { hashOf } from '../platform/images/store.ts';
import { findAssigned, lockScans, participantsOf, questionsOf } from './roster.ts';

export const pagesChanged = () => conflict('그사이 쪽 목록이 바뀌었습니다. 새로 불러온 목록을 확인해주세요.');

const NEXT_VERSION = sql`${scanPages.version} + 1`;

/** Refuses unless every page is still as its sender saw it. */
export async function pagesAsSeen(db: Db, assessmentId: number, seen: SeenPage[]) {
  const versions = new Map(seen.map(({ id, version }) => [id, version]));
  const rows = await db
    .select()
    .from(scanPages)
    .where(
      and(
        eq(scanPages.assessmentId, assessmentId),
        inArray(scanPages.id, [...versions.keys()]),
        isNull(scanPages.batchId),
      ),
    )
    .orderBy(scanPages.id);
  const same = rows.flatMap(({ imageHash, ...row }) =>
    imageHash && row.version === versions.get(row.id) ? { ...row, imageHash } : [],
  );
  if (same.length < seen.length) throw pagesChanged();
  return same;
}

export async function settlePages(tx: Db, assessmentId: number, pages: SettledPage[]): Promise<void> {
  await lockScans(tx, assessmentId);
  const questions = await questionsOf(tx, await findAssigned(tx, assessmentId));
  const students = await participantsOf(tx, assessmentId);
  await pagesAsSeen(tx, assessmentId, pages);

  function columnsFor(place: SettledPage['place']) {
    if (place === 'removed') return { leftOut: place };
    if (place === 'unmatched') return { leftOut: null, isPlaced: false };
    const student = students.find(({ id }) => id === place.student_id);
    if (!student) throw invalidField('student_id', '이 평가의 응시자가 아닌 학생입니다.');
    if (!questions.some(({ id }) => id === place.question_id)) {
      throw invalidField('question_id', MESSAGES.questionNotFound);
    }
    const { attemptId } = student;
    return { leftOut: null, isPlaced: true, attemptId, questionId: place.question_id, page: place.page };
  }

  for (const { id, place } of pages) {
    await tx
      .update(scanPages)
      .set({ ...columnsFor(place), version: NEXT_VERSION })
      .where(eq(scanPages.id, id));
  }
}

export async function turnPages({ db, images }: Context, assessmentId: number, seen: SeenPage[], quarters: number) {
  const { default: sharp } = await import('sharp');
  const turned: ({ id: number } & Awaited<ReturnType<typeof encodePage>>)[] = [];
  for (const { id, imageHash, sheet } of await pagesAsSeen(db, assessmentId, seen)) {
    if (!sheet) turned.push({ id, ...(await encodePage(sharp(await images.read(imageHash)).rotate(90 * quarters))) });
  }
  const added = turned.map(({ bytes }) => bytes);
  await images.transaction(added, async (tx) => {
    await lockScans(tx, assessmentId);
    await pagesAsSeen(tx, assessmentId, seen);
    for (const { id, bytes, width, height } of turned) {
      await tx
        .update(scanPages)
        .set({ imageHash: hashOf(bytes), width, height, version: NEXT_VERSION })
        .where(eq(scanPages.id, id));
    }
  });
}
