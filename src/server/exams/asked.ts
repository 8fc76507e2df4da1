import { questionsOfPaper } from '../papers/queries.ts';
import type { Db } from '../platform/db/database.ts';
import { invalidField } from '../platform/http/errors.ts';

type Asking = { paperId: number; questionIds: number[] | null };

export const asks = ({ questionIds }: Pick<Asking, 'questionIds'>, questionId: number) =>
  questionIds?.includes(questionId) ?? true;

export const questionsAskedIn = async (db: Db, assessment: Asking) =>
  (await questionsOfPaper(db, assessment.paperId)).filter(({ id }) => asks(assessment, id));

/** Checks a teacher's choice, and gives it in the paper's order. */
export async function chosenQuestionIds(db: Db, choice: Asking): Promise<number[] | null> {
  if (!choice.questionIds) return null;
  const ids = (await questionsAskedIn(db, choice)).map(({ id }) => id);
  if (ids.length < new Set(choice.questionIds).size) {
    throw invalidField('question_ids', '이 시험지에 없거나 삭제된 문제가 있습니다. 문제를 다시 선택해주세요.');
  }
  return ids;
}
