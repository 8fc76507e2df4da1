// Submissions marked by the real rules judge, for the tests of the result and review screens.

import { eq } from 'drizzle-orm';
import { vi } from 'vitest';
import { reviews, runs } from '../../src/server/platform/db/schema/submissions.ts';
import { WAIT_MS } from './machine.ts';
import { sample } from './samples.ts';

const { questions: QUESTIONS } = JSON.parse(sample('papers/compare.json'));

export const SAMPLE_ANSWER = QUESTIONS[0].rubric.sampleAnswer;
/** Over 300 characters: sound sentences, one copied from (가), and a spelling mistake. */
export const FLAWED_ANSWER = `${SAMPLE_ANSWER}\n${QUESTIONS[0].passages[0].content.split('. ')[0]}. 그래서 복원은 안되요.`;

/** Submits `texts` to the first questions of a new three-question paper, and waits until they are marked. */
export async function submitMarked(
  teacher,
  student,
  { texts = [FLAWED_ANSWER], release = 'after_approval', title = '문화유산 논술' } = {},
) {
  const paper = (await teacher.post('/exam-papers', { university_id: 1, title, year: 2026 })).body;
  const questions = [];
  for (const question of QUESTIONS)
    questions.push((await teacher.post('/questions', { ...question, examPaperId: paper.id })).body);
  const { body: me } = await student.get('/auth/me');
  const { body: assessment } = await teacher.post('/assessments', {
    title: '주간 평가',
    exam_paper_id: paper.id,
    student_ids: [me.id],
    settings: { result_release: release },
  });
  const answers = texts.map((content, index) => ({ question_id: questions[index].id, content }));
  const { body: submission } = await student.post(`/assessments/${assessment.id}/submit`, { answers });
  const marked = await vi.waitUntil(
    async () => {
      const { items } = (await teacher.get(`/reviews/submission/${submission.id}`)).body;
      return items.every(({ marking }) => marking?.state === 'done') && items;
    },
    { timeout: WAIT_MS, interval: 150 },
  );
  return { id: submission.id, paper, review: marked[0], reviews: marked };
}

export const approve = (teacher, review, revised_score, revised_feedback = '비교의 기준이 분명합니다.') =>
  teacher.post('/reviews', {
    answer_id: review.answer_id,
    status: 'approved',
    teacher_review: { revised_score, revised_feedback, teacher_comments: '수고했습니다.' },
  });

/** The rules finish too fast to be watched, so this holds a finished run in another state. Returns the way to finish it. */
export async function holdRun({ ctx: { db } }, review, state, { error = null, keepEvaluation = false } = {}) {
  async function set(run, latestDoneRunId) {
    await db.transaction(async (tx) => {
      await tx.update(runs).set(run).where(eq(runs.id, review.evaluation_id));
      await tx.update(reviews).set({ latestDoneRunId }).where(eq(reviews.id, review.id));
    });
  }
  await set({ state, error }, keepEvaluation ? review.evaluation_id : null);
  return () => set({ state: 'done', error: null }, review.evaluation_id);
}

/** Counts a page's calls whose method and path match. */
export function countCalls(page, pattern) {
  let count = 0;
  page.on('request', (request) => {
    if (pattern.test(`${request.method()} ${new URL(request.url()).pathname}`)) count += 1;
  });
  return () => count;
}
