import { and, eq } from 'drizzle-orm';
import type { AssessmentKind } from '../../contract/calls/assessments.ts';
import type { Note } from '../../contract/calls/notes.ts';
import { anchoredHighlights } from '../../contract/highlights.ts';
import { MESSAGES } from '../../contract/messages.ts';
import type { Db } from '../platform/db/database.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { notes } from '../platform/db/schema/notes.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { conflict, notFound } from '../platform/http/errors.ts';
import { getOwnAssessment } from './assessment-queries.ts';
import { type AttemptKey, isAttempt, lockAttempt, requireLive } from './attempt-queries.ts';
import { originOf } from './rewrite-queries.ts';

const noteColumns = {
  question_id: notes.questionId,
  outline: notes.outline,
  highlights: notes.highlights,
  version: notes.version,
};

/** A rewrite shows its question as it was at the first submission. */
const keptContent = async (db: Db, kind: AssessmentKind, { assessmentId }: AttemptKey) =>
  kind === 'rewrite' ? (await originOf(db, assessmentId)).snapshot.content : null;

/** A highlight whose words have been edited or moved since is left out. */
export async function listNotes(db: Db, key: AttemptKey): Promise<Note[]> {
  const { assessment } = await getOwnAssessment(db, key.assessmentId, key.studentId);
  const kept = await keptContent(db, assessment.kind, key);
  const rows = await db
    .select({ note: noteColumns, content: questions.content })
    .from(notes)
    .innerJoin(attempts, eq(attempts.id, notes.attemptId))
    .innerJoin(questions, eq(questions.id, notes.questionId))
    .where(isAttempt(key))
    .orderBy(notes.questionId);
  return rows.map(({ note, content }) => ({
    ...note,
    highlights: anchoredHighlights(note.highlights, (kept ?? content).passages),
  }));
}

/** Notes are no part of the answer, so neither a deadline nor a submission closes them. */
export async function saveNote(tx: Db, key: AttemptKey, note: Note): Promise<Note> {
  const attempt = await lockAttempt(tx, key);
  requireLive(attempt);
  const [question] = await tx
    .select({ content: questions.content, stored: noteColumns })
    .from(questions)
    .leftJoin(notes, and(eq(notes.questionId, questions.id), eq(notes.attemptId, attempt.id)))
    .where(and(eq(questions.id, note.question_id), eq(questions.paperId, attempt.paperId)));
  // Before the start, the reply would tell whether a guessed quote is in a passage.
  if (!question || !attempt.startedAt) throw notFound(MESSAGES.questionNotFound);
  const { stored } = question;
  const { passages } = (await keptContent(tx, attempt.kind, key)) ?? question.content;
  if (stored && stored.version !== note.version) {
    const current = { ...stored, highlights: anchoredHighlights(stored.highlights, passages) };
    throw conflict('다른 곳에서 저장한 메모가 있습니다.', { note: current });
  }
  const saved = {
    outline: note.outline,
    highlights: anchoredHighlights(note.highlights, passages),
    version: (stored?.version ?? 0) + 1,
  };
  await tx
    .insert(notes)
    .values({ attemptId: attempt.id, questionId: note.question_id, ...saved })
    .onConflictDoUpdate({ target: [notes.attemptId, notes.questionId], set: saved });
  return { question_id: note.question_id, ...saved };
}
