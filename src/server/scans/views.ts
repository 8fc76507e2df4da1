import { count, countDistinct, desc, eq, sql } from 'drizzle-orm';
import type { ScanPage } from '../../contract/calls/scans.ts';
import { canTranscribe } from '../exams/transcripts.ts';
import type { Context } from '../platform/context.ts';
import type { Db } from '../platform/db/database.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { scanBatches, scanFiles, scanPages } from '../platform/db/schema/scans.ts';
import { INTERRUPTED } from './read-file.ts';
import { findAssigned, participantsOf, questionsOf } from './roster.ts';
import { transcriptionOf } from './transcribe-batch.ts';

/** A reader that has said nothing for this long went with its process. */
const SILENT_MS = 3 * 60 * 1000;

async function pagesOf(db: Db, assessmentId: number, questionIds: number[]): Promise<ScanPage[]> {
  const rows = await db
    .select({ row: scanPages, studentId: attempts.studentId })
    .from(scanPages)
    .leftJoin(attempts, eq(attempts.id, scanPages.attemptId))
    .where(eq(scanPages.assessmentId, assessmentId))
    .orderBy(scanPages.fileId, scanPages.number);
  const pages = rows.map(({ row, studentId }) => {
    const { questionId, page } = row;
    const isAsked = studentId && questionId && page && questionIds.includes(questionId);
    const place = isAsked ? { student_id: studentId, question_id: questionId, page } : null;
    return { row, place, slot: place && row.isPlaced && !row.leftOut ? JSON.stringify(place) : null };
  });
  const claims = new Map<string | null, number>();
  for (const { slot } of pages) claims.set(slot, (claims.get(slot) ?? 0) + 1);

  function statusOf({ row, slot }: (typeof pages)[number]): ScanPage['status'] {
    if (row.batchId) return 'submitted';
    if (row.leftOut) return row.leftOut;
    if (!slot) return 'unmatched';
    return claims.get(slot) === 1 ? 'matched' : 'doubled';
  }

  return pages.map((page) => {
    const { id, version, fileId, number, finding, sheet } = page.row;
    const facts = { finding, is_sheet: sheet !== null, cells: sheet?.cells ?? null };
    return { id, version, file_id: fileId, number, status: statusOf(page), place: page.place, ...facts };
  });
}

function filesOf(rows: (typeof scanFiles.$inferSelect)[], pages: ScanPage[], now: Date) {
  return rows.flatMap(({ id, name, pageCount, readingAt, failure }) => {
    const own = pages.filter(({ file_id }) => file_id === id);
    if (!readingAt && !failure && own.every(({ status }) => status === 'submitted')) return [];
    const reading = readingAt !== null && now.getTime() - readingAt.getTime() < SILENT_MS;
    const state = { reading, failure: readingAt && !reading ? INTERRUPTED : failure };
    return { id, name, page_count: pageCount, pages_read: own.length, ...state };
  });
}

const batchesOf = (db: Db, assessmentId: number) =>
  db
    .select({
      id: scanBatches.id,
      by_name: scanBatches.byName,
      at: scanBatches.createdAt,
      pages: count(),
      students: countDistinct(scanPages.attemptId),
    })
    .from(scanBatches)
    .innerJoin(scanPages, eq(scanPages.batchId, scanBatches.id))
    .where(eq(scanBatches.assessmentId, assessmentId))
    .groupBy(scanBatches.id)
    .orderBy(desc(scanBatches.id));

/** By attempt, the questions that have a draft, a typed answer, or a photo that is no scanned page. */
async function answeredOtherwise(db: Db, assessmentId: number) {
  const { rows } = await db.execute<{ id: number; answered: number[] }>(sql`
    select id, to_json(array(
      select question_id from drafts where attempt_id = attempts.id and characters > 0 and attempts.submitted_at is null
      union select question_id from answers join submissions on submissions.id = submission_id
        where attempt_id = attempts.id and content <> '' and transcribed_at is null
      union select question_id from photos
        where attempt_id = attempts.id and not exists (select from scan_pages where photo_id = photos.id)
    )) as answered
    from attempts where assessment_id = ${assessmentId}`);
  return new Map(rows.map(({ id, answered }) => [id, answered]));
}

export async function presentScans(ctx: Context, assessmentId: number) {
  const { db, now } = ctx;
  const assessment = await findAssigned(db, assessmentId);
  const questions = await questionsOf(db, assessment);
  const answered = await answeredOtherwise(db, assessmentId);
  const students = await participantsOf(db, assessmentId);
  // The files first, or one that ended in between would be shown as read without its last page.
  const rows = await db.select().from(scanFiles).where(eq(scanFiles.assessmentId, assessmentId)).orderBy(scanFiles.id);
  const pages = await pagesOf(
    db,
    assessmentId,
    questions.map(({ id }) => id),
  );
  const batches = [];
  for (const batch of await batchesOf(db, assessmentId)) {
    batches.push({ ...batch, transcription: await transcriptionOf(db, assessmentId, batch.id) });
  }
  return {
    title: assessment.title,
    questions,
    students: students.map((student) => ({ ...student, answered: answered.get(student.attemptId) ?? [] })),
    files: filesOf(rows, pages, now()),
    pages,
    batches,
    can_transcribe: await canTranscribe(ctx),
  };
}
