// A question with key points, answered by a class and marked, for the tests of ticking.
import { eq } from 'drizzle-orm';
import { vi } from 'vitest';
import { composeEvaluation } from '../../src/contract/compose-evaluation.ts';
import { CREDIT } from '../../src/contract/scorer.ts';
import { runs } from '../../src/server/platform/db/schema/submissions.ts';
import { must } from './client.ts';
import { attachPhoto } from './photos.ts';

export const POINTS = [
  { id: 'p1', text: '(가)는 자유를 간섭이 없는 상태로 본다.', hint: '(가)의 첫 문장을 읽어 보세요.', weight: 2 },
  {
    id: 'p2',
    text: '(나)는 선택할 여건이 있어야 자유롭다고 본다.',
    hint: '(나)에서 빈말의 뜻을 따져 보세요.',
    weight: 1,
  },
  { id: 'p3', text: '두 관점은 국가의 역할에서 갈린다.', hint: '두 글의 둘째 문장을 견주어 보세요.', weight: 1 },
];

/** The points are worth 20, 10 and 10 marks over a base of 60, and the deduction costs 4. */
export const QUESTION = {
  title: '두 가지 자유',
  instruction: '(가)와 (나)의 자유관을 비교하시오.',
  points: 20,
  passages: [
    { key: '가', content: '자유란 누구의 간섭도 받지 않는 것이다. 국가는 개인의 선택에서 물러나야 한다.' },
    { key: '나', content: '여건이 없는 사람에게 선택은 빈말이다. 국가는 자유의 여건을 마련해야 한다.' },
  ],
  rubric: {
    intention: '자유에 관한 두 관점을 비교하는지 본다.',
    criteria: [
      { id: 'c1', kind: 'content', title: '비교', description: '두 자유관의 차이를 밝힌다.' },
      { id: 'c2', kind: 'deduction', title: '원고지 사용법', description: '어기면 감점한다.', points: 2 },
    ],
    keyPoints: POINTS,
    sampleAnswer: '(가)에서 자유는 간섭의 부재이고, (나)에서 자유는 선택할 여건의 보장이다.',
  },
};

export const SENTENCES = [
  '(가)는 자유를 남의 간섭이 없는 상태로 본다.',
  '반면 (나)는 선택할 여건이 갖추어져야 자유롭다고 본다.',
  '두 관점의 차이는 국가의 역활에서 드러난다.',
];
export const ANSWER = SENTENCES.join(' ');

/** In place of a text: the student hands in a photo. */
export const PHOTO = '';

export const tickOn = (id, verdict) => ({ on: id.startsWith('c') ? 'criterion' : 'point', id, verdict });

const NAMES = ['김민지', '이서준', '박하윤', '최도현', '정수아', '한지호'];

/** One student for each text. `reviews` are the staff's view, once no run is under way. */
export async function markedClass(app, texts = [ANSWER], fields = {}) {
  const { teacher } = app;
  const paper = await must(teacher.post('/exam-papers', { university_id: 1, title: '자유 논술', year: 2026 }));
  const question = await must(teacher.post('/questions', { ...QUESTION, ...fields, examPaperId: paper.id }));
  const students = await Promise.all(texts.map((_, at) => app.addStudent(NAMES[at])));
  const assignment = { title: `평가 ${paper.id}`, exam_paper_id: paper.id, student_ids: students.map(({ id }) => id) };
  const assessment = await must(teacher.post('/assessments', assignment));
  const ids = [];
  for (const [at, content] of texts.entries()) {
    if (content === PHOTO) {
      await must(students[at].post(`/assessments/${assessment.id}/start`));
      await must(attachPhoto(students[at], { assessment_id: assessment.id, question_id: question.id }));
    }
    const answers = content === PHOTO ? [] : [{ question_id: question.id, content }];
    ids.push((await must(students[at].post(`/assessments/${assessment.id}/submit`, { answers }))).answers[0].review_id);
  }
  const settled = () =>
    vi.waitUntil(
      async () => {
        const all = await Promise.all(ids.map((id) => must(teacher.get(`/reviews/${id}`))));
        return all.every(({ marking }) => !['queued', 'running'].includes(marking?.state)) && all;
      },
      { timeout: 60_000, interval: 150 },
    );
  return {
    assessment,
    question,
    students,
    settled,
    reviews: await settled(),
    path: `/assessments/${assessment.id}/questions/${question.id}`,
    studentSees: (at = 0) => must(students[at].get(`/reviews/${ids[at]}`)),
    changePoints: (keyPoints) => must(teacher.put(`/questions/${question.id}`, { rubric: { keyPoints } })),
  };
}

export function spanOf(quote, text = ANSWER) {
  const start = text.indexOf(quote);
  return { start, end: start + quote.length, quote };
}

/** Replaces a review's evaluation of `ANSWER` by one with these verdicts, so that a test rests on no judge's reading. */
export async function setVerdicts(app, review, verdicts, { comment = null, ...fields } = {}) {
  const points = verdicts.map((verdict, at) => ({
    id: POINTS[at].id,
    verdict,
    credit: CREDIT[verdict] ?? 0.5,
    evidence: verdict === 'missing' ? [] : [{ sentence: at + 1, ...spanOf(SENTENCES[at]) }],
    note: `자동 설명 ${at + 1}`,
    by: 'judge',
  }));
  const judgement = { points, criteria: [], characterCount: ANSWER.length, irrelevance: null, comment };
  const composed = composeEvaluation({ ...review.question, ...review.question.content }, judgement);
  return setEvaluation(app, review, { ...composed, doubts: [], ...fields });
}

export async function setEvaluation(app, review, fields) {
  const evaluation = { ...review.ai_evaluation, ...fields };
  await app.ctx.db
    .update(runs)
    .set({ evaluation, totalScore: evaluation.total_score })
    .where(eq(runs.id, review.evaluation_id));
  return evaluation;
}
