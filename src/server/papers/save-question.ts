import { and, eq } from 'drizzle-orm';
import { editableQuestion as editableQuestionSchema } from '../../contract/calls/questions.ts';
import type { Parsed } from '../../contract/calls.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { toQuestionContent } from '../../contract/question-defaults.ts';
import { fieldProblems, parseKorean } from '../../contract/validation.ts';
import { defaultBaseScore } from '../people/academy.ts';
import type { Db } from '../platform/db/database.ts';
import { questions } from '../platform/db/schema/papers.ts';
import { theRow } from '../platform/db/sql.ts';
import { found, HttpError } from '../platform/http/errors.ts';
import { type Author, revise } from '../platform/revisions.ts';
import { isLivePaper, lockPaper, selectQuestions } from './queries.ts';
import { changedQuestion } from './question-changes.ts';
import { editableQuestion, questionRecord } from './records.ts';
import { changePassages } from './shared-passages.ts';

const selectLiveQuestion = (db: Db, id: number) => selectQuestions(db, and(eq(questions.id, id), isLivePaper));

export async function liveQuestion(db: Db, id: number) {
  const [question] = await selectLiveQuestion(db, id);
  return found(question, MESSAGES.questionNotFound);
}

export async function lockQuestion(tx: Db, id: number) {
  const [question] = await selectLiveQuestion(tx, id).for('no key update', { of: questions });
  return found(question, MESSAGES.questionNotFound);
}

export async function saveQuestion(tx: Db, id: number, body: Parsed<'PUT /questions/:id', 'body'>, author: Author) {
  if (body.passageChanges?.length) {
    // The paper is locked before any of its questions, so that two such changes cannot deadlock.
    const paper = await lockPaper(tx, (await liveQuestion(tx, id)).paperId);
    await changePassages(tx, paper, body.passageChanges, {
      author,
      resolution: body.resolution,
      version: (await lockQuestion(tx, id)).version,
      exceptQuestion: body.passages === undefined ? undefined : id,
    });
  }
  const question = await lockQuestion(tx, id);
  const defaultBase = await defaultBaseScore(tx);
  const { changed, value, version } = await revise(tx, questionRecord(question), {
    ...author,
    basedOn: body,
    edit: (seen) =>
      editableQuestion({
        number: body.questionNumber ?? seen.questionNumber,
        content: changedQuestion(body, toQuestionContent(seen), defaultBase),
      }),
  });
  if (!changed) return question;

  // Two writes that each keep within the limits may exceed them together.
  const { error } = parseKorean(editableQuestionSchema, value);
  if (error) throw new HttpError(422, { detail: fieldProblems(error, ['body']) });

  const rows = await tx
    .update(questions)
    .set({ number: value.questionNumber, content: toQuestionContent(value), version, updatedAt: author.at })
    .where(eq(questions.id, id))
    .returning();
  return theRow(rows);
}
