import { eq } from 'drizzle-orm';
import { LIMITS } from '../../contract/limits.ts';
import { hasUnreleasedAssignment } from '../papers/assignments.ts';
import type { Db } from '../platform/db/database.ts';
import { papers } from '../platform/db/schema/papers.ts';
import { theRow } from '../platform/db/sql.ts';
import type { StudentOnPaper } from './attempt-queries.ts';
import { type AnswerToRewrite, originOf } from './rewrite-queries.ts';

/** The guard on practice, narrowed to the one question: the paper's other results need not be waited for. */
async function whyHeldBack(db: Db, { studentId, paperId }: StudentOnPaper, questionId: number) {
  const { blocked } = theRow(
    await db
      .select({ blocked: hasUnreleasedAssignment(studentId, paperId, questionId) })
      .from(papers)
      .where(eq(papers.id, paperId)),
  );
  return blocked ? '이 시험지로 배정된 평가의 결과가 공개된 뒤에 다시 쓸 수 있습니다.' : null;
}

export async function whyNoRewrite(db: Db, { answer, studentId, paper, released, link }: AnswerToRewrite) {
  if (!released) return '결과가 공개된 뒤에 다시 쓸 수 있습니다.';
  if (paper.deletedAt) return '삭제된 시험지의 답안은 다시 쓸 수 없습니다.';
  if (link && link.round >= LIMITS.rewritesPerAnswer) {
    return `한 답안은 ${LIMITS.rewritesPerAnswer}번까지 다시 쓸 수 있습니다.`;
  }
  return whyHeldBack(db, { studentId, paperId: paper.id }, answer.questionId);
}

/** Asked again at submission, since the paper may have been assigned after the rewrite began. */
export async function whyRewriteWaits(db: Db, attempt: StudentOnPaper & { assessmentId: number }) {
  const { snapshot } = await originOf(db, attempt.assessmentId);
  return whyHeldBack(db, attempt, snapshot.questionId);
}
