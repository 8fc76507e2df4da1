import { randomBytes } from 'node:crypto';
import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { rowsByPage } from '../../contract/answer-sheet.ts';
import type { PageQuery } from '../../contract/common.ts';
import type { Db } from '../platform/db/database.ts';
import { attempts } from '../platform/db/schema/assessments.ts';
import { answerSheets } from '../platform/db/schema/scans.ts';
import { theRow, toPage } from '../platform/db/sql.ts';
import { findAssigned, participantsOf, questionsOf } from './roster.ts';

const ROWS_A_STATEMENT = 1_000;

const newToken = () => randomBytes(10).toString('hex').toUpperCase();

/** Gives each page a code the first time that it is asked for, so that a reprint is the same sheet. */
export async function issueSheets(db: Db, assessmentId: number, query: PageQuery) {
  const assessment = await findAssigned(db, assessmentId);
  const questions = await questionsOf(db, assessment);
  const students = await participantsOf(db, assessmentId).limit(query.limit).offset(query.skip);
  const pages = questions.flatMap((question) =>
    rowsByPage(question).map((_, index) => ({ questionId: question.id, page: index + 1 })),
  );
  const places = students.flatMap(({ attemptId }) => pages.map((page) => ({ attemptId, ...page })));
  const wanted = [{}, ...places].map((place) => ({ ...place, assessmentId, token: newToken() }));
  while (wanted.length > 0) {
    await db.insert(answerSheets).values(wanted.splice(0, ROWS_A_STATEMENT)).onConflictDoNothing();
  }

  const attemptIds = students.map(({ attemptId }) => attemptId);
  const areAsked = or(isNull(answerSheets.attemptId), inArray(answerSheets.attemptId, attemptIds));
  const issued = await db
    .select()
    .from(answerSheets)
    .where(and(eq(answerSheets.assessmentId, assessmentId), areAsked));
  const items = students.map(({ attemptId, ...student }) => {
    const own = issued.filter((sheet) => sheet.attemptId === attemptId);
    const sheets = pages.flatMap(({ questionId, page }) => {
      const token = own.find((sheet) => sheet.questionId === questionId && sheet.page === page)?.token;
      return token ? { question_id: questionId, page, token } : [];
    });
    return { ...student, sheets };
  });
  return {
    ...toPage(items, await db.$count(attempts, eq(attempts.assessmentId, assessmentId)), query),
    title: assessment.title,
    questions,
    spare_token: theRow(issued.filter(({ attemptId }) => attemptId === null)).token,
  };
}
