// One question of each kind, and an answer to it, handed in over HTTP.

import { vi } from 'vitest';
import { must } from './client.ts';
import { WAIT_MS } from './machine.ts';

export const ESSAY_QUESTION = {
  title: '자유',
  instruction: '자유에 관한 두 관점을 비교하시오.',
  rubric: { keyPoints: [{ text: '(가)는 자유를 간섭이 없는 상태로 본다.' }] },
};
export const SHORT_QUESTION = {
  title: '빈칸',
  instruction: '빈칸을 채우시오.',
  kind: 'short',
  answerKey: [['역설법'], ['3/4']],
};
export const WORKED_QUESTION = {
  title: '이차방정식',
  instruction: '$$x^2-5x+6=0$$을 푸시오.',
  kind: 'worked',
  rubric: {
    keyPoints: [
      { text: '좌변을 $$(x-2)(x-3)$$으로 인수분해한다.', weight: 3 },
      { text: '두 근 2와 3을 구한다.', weight: 1 },
    ],
  },
};
export const SOLUTION = '$$(x-2)(x-3)=0$$\n따라서 x=2 또는 x=3이다.';

/** `settled` gives the staff's view of the review, once nothing is queued or running. */
export async function handIn(course, question, content) {
  const { teacher } = course;
  const paper = await course.paper({ points: [] });
  const { id: question_id } = await must(teacher.post('/questions', { ...question, examPaperId: paper.id }));
  const student = await course.student();
  const { id } = await course.assign(paper, student, { settings: { result_release: 'immediate' } });
  const { answers } = await must(student.post(`/assessments/${id}/submit`, { answers: [{ question_id, content }] }));
  const path = `/reviews/${answers[0].review_id}`;
  const settled = () =>
    vi.waitUntil(
      async () => {
        const review = await must(teacher.get(path));
        return !['queued', 'running'].includes(review.marking?.state) && review;
      },
      { timeout: WAIT_MS, interval: 100 },
    );
  return { student, path, answer_id: answers[0].id, settled };
}
