// Papers, assignments and marked answers, made over HTTP, for tests of the calls between assigning and approving.
import { eq, sql } from 'drizzle-orm';
import { expect, vi } from 'vitest';
import { runs } from '../../src/server/platform/db/schema/submissions.ts';
import { appForThisFile } from './app.ts';
import { must } from './client.ts';

export const ESSAY =
  '(가)는 자유를 남의 간섭이 없는 상태로 본다. 반면 (나)는 선택할 여건이 갖추어져야 자유롭다고 본다. 두 관점의 차이는 국가의 역할에서 드러난다.';

const RUBRIC = {
  intention: '자유에 관한 두 관점을 비교하는지 본다.',
  criteria: [{ title: '비교', description: '간섭이 없는 자유와 여건이 갖추어진 자유의 차이를 밝힌다.' }],
  sampleAnswer: '(가)에서 자유는 간섭의 부재이고, (나)에서 자유는 선택할 여건의 보장이다.',
};

const PASSAGES = [
  { key: '가', content: '자유란 누구의 간섭도 받지 않는 것이다. 국가는 개인의 선택에서 물러나야 한다.' },
  { key: '나', content: '여건이 없는 사람에게 선택은 빈말이다. 국가는 자유의 여건을 마련해야 한다.' },
];

export const idsOf = (reply) => reply.body.items.map(({ id }) => id);

/** The messages of a 422. */
export function problems(reply) {
  expect(reply.status).toBe(422);
  return reply.body.detail.map(({ msg }) => msg);
}

/** Starts a server for the file. */
export function setUpCoursework(env: Parameters<typeof appForThisFile>[0] = {}) {
  const app = appForThisFile(env);
  const course = {
    app,

    get teacher() {
      return app.teacher;
    },

    student: app.addStudent,

    /** One question for each entry of `points`. */
    async paper({ points = [100], rubric = RUBRIC, ...fields } = {}) {
      const { post } = course.teacher;
      const paper = await must(post('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026, ...fields }));
      const questionIds = [];
      for (const [index, weight] of points.entries()) {
        const question = { title: `문제 ${index + 1}`, instruction: '(가)와 (나)를 비교하시오.', passages: PASSAGES };
        const { id } = await must(post('/questions', { ...question, examPaperId: paper.id, rubric, points: weight }));
        questionIds.push(id);
      }
      const answers = (content = '자유는 소중하다.') => questionIds.map((question_id) => ({ question_id, content }));
      return { ...paper, questionIds, answers };
    },

    assign: (paper, student, fields = {}) =>
      must(
        course.teacher.post('/assessments', {
          title: '주간 평가',
          exam_paper_id: paper.id,
          student_ids: [student.id],
          ...fields,
        }),
      ),

    /** A new paper assigned to a new student. `submit` answers its first question only; `marked` also waits for its review. */
    async exam({ result_release = 'after_approval', ...paperOptions } = {}) {
      const [paper, student] = [await course.paper(paperOptions), await course.student()];
      const { id } = await course.assign(paper, student, { settings: { result_release } });
      const path = `/assessments/${id}`;
      const submit = (text?: string) => student.post(`${path}/submit`, { answers: paper.answers(text).slice(0, 1) });
      const marked = async (text = ESSAY) => course.marked((await submit(text)).body.answers[0].review_id);
      return { id, path, paper, student, questionIds: paper.questionIds, answers: paper.answers, submit, marked };
    },

    /** The staff's view of a review, once its latest run is done. */
    marked: (reviewId) =>
      vi.waitFor(
        async () => {
          const review = await must(course.teacher.get(`/reviews/${reviewId}`));
          expect(review.marking.state).toBe('done');
          return review;
        },
        { timeout: 60_000, interval: 50 },
      ),

    approve: (reviewId, revised_score = 80) =>
      must(
        course.teacher.put(`/reviews/${reviewId}`, {
          status: 'approved',
          teacher_review: { revised_score, revised_feedback: '잘 썼습니다.' },
        }),
      ),

    /** The rules give one answer the same score every time, so this tells two of its runs apart. */
    rescore: (runId, score) =>
      app.ctx.db
        .update(runs)
        .set({
          totalScore: score,
          evaluation: sql`jsonb_set(${runs.evaluation}, '{total_score}', to_jsonb(${score}::int))`,
        })
        .where(eq(runs.id, runId)),
  };
  return course;
}
