import { setImmediate as nextTurn } from 'node:timers/promises';
import { desc, eq, inArray } from 'drizzle-orm';
import { plainText } from '../../../korean/plain-text.ts';
import { selectOverReviews } from '../../exams/result-joins.ts';
import type { Db } from '../../platform/db/database.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { questionSnapshots } from '../../platform/db/schema/papers.ts';
import { answers, reviews } from '../../platform/db/schema/submissions.ts';
import { tooManyRequests } from '../../platform/http/errors.ts';
import { takingTurns } from '../../platform/turns.ts';
import { groupsOf } from '../figures.ts';
import { findAssessment } from '../queries.ts';
import { findOverlaps } from './find-overlaps.ts';

const ANSWERS_READ = 3_000;
const PAIRS_SHOWN = 100;

const waitForTurn = takingTurns({
  atOnce: 1,
  mostWaiting: 10,
  refusal: () => tooManyRequests('다른 평가의 답안을 비교하고 있습니다. 잠시 후 다시 시도해주세요.', 10),
});

const newestAnswers = (db: Db, assessmentId: number) =>
  selectOverReviews(db, {
    review_id: reviews.id,
    student_name: users.name,
    content: answers.content,
    questionId: answers.questionId,
    snapshotId: answers.snapshotId,
  })
    .where(eq(reviews.assessmentId, assessmentId))
    .orderBy(desc(reviews.id))
    .limit(ANSWERS_READ + 1);

type Written = Awaited<ReturnType<typeof newestAnswers>>;

/** Short answers and worked solutions are meant to agree, so only essays are compared. */
async function compareQuestion(db: Db, written: Written) {
  const wordings = await db
    .select()
    .from(questionSnapshots)
    .where(inArray(questionSnapshots.id, [...new Set(written.map(({ snapshotId }) => snapshotId))]))
    .orderBy(desc(questionSnapshots.id));
  const [newest] = wordings;
  if (newest?.content.kind !== 'essay') return { count: 0, pairs: [] };
  const supplied = wordings.flatMap(({ content }) => [
    content.instruction,
    ...content.passages.map((one) => one.content),
  ]);
  const found = await findOverlaps(
    written.map(({ content }) => content),
    { supplied: supplied.map(plainText), sample: newest.content.rubric.sampleAnswer },
  );
  const question = { question_id: newest.questionId, number: newest.number, title: newest.title };
  const pairs = found.map(({ index, otherIndex, ...pair }) => ({
    ...pair,
    question,
    writer: written[index] as Written[number],
    otherWriter: otherIndex === null ? undefined : written[otherIndex],
  }));
  return { count: written.length, pairs };
}

export async function overlapReport(db: Db, assessmentId: number) {
  await findAssessment(db, assessmentId);
  const endTurn = await waitForTurn();
  try {
    const rows = await newestAnswers(db, assessmentId);
    const typed = rows.slice(0, ANSWERS_READ).filter(({ content }) => content !== '');
    const compared = [];
    for (const written of groupsOf(typed, ({ questionId }) => questionId)) {
      compared.push(await compareQuestion(db, written));
    }
    const pairs = compared.flatMap(({ pairs }) => pairs).sort((a, b) => b.characters - a.characters);
    const items = [];
    for (const { question, characters, writer, otherWriter, sides } of pairs.slice(0, PAIRS_SHOWN)) {
      const [answer, other] = sides();
      items.push({ ...question, characters, answer: { ...writer, ...answer }, other: { ...otherWriter, ...other } });
      await nextTurn();
    }
    const answer_count = compared.reduce((total, { count }) => total + count, 0);
    return { answer_count, capped: rows.length > ANSWERS_READ, total: pairs.length, items };
  } finally {
    endTurn();
  }
}
