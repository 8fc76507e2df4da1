// What a language model wrote, from its reply to the student. The model is scripted.
import { afterAll, expect, test } from 'vitest';
import { appForThisFile } from '../support/app.ts';
import { must } from '../support/client.ts';
import { ANSWER, markedClass, SENTENCES, tickOn } from '../support/marked-class.ts';
import { startModelServer } from '../support/model-server.ts';

const model = await startModelServer();
afterAll(() => model.close());

const app = appForThisFile({ NONSUL_JUDGE: '', ...model.env('anthropic') });

const COMMENT = '둘째 글을 오독한 답안입니다.';
const remark = (sentence, quote, kind, message, replacement = null) => ({
  ...{ sentence, quote, kind, message, replacement },
  source: null,
});

async function markedBy(fields, verdict = 'met') {
  model.script({ verdict, edit: (reply) => Object.assign(reply, fields) });
  const { reviews, students, studentSees } = await markedClass(app);
  const [review] = reviews;
  const { id, submission_id, answer_id } = review;
  const paths = [
    `/reviews/${id}`,
    `/reviews/submission/${submission_id}`,
    `/reviews/submission/${submission_id}/answer/${answer_id}`,
    `/submissions/${submission_id}`,
    `/submissions/${submission_id}/answer/${answer_id}`,
    `/print/submissions/${submission_id}`,
    `/users/${students[0].id}/report`,
  ];
  return {
    review,
    studentSees,
    approve: (decisions) => must(app.teacher.put(`/reviews/${id}`, { status: 'approved', decisions })),
    allThatIsSent: async () => JSON.stringify(await Promise.all(paths.map((path) => must(students[0].get(path))))),
  };
}

test('remarks, a paragraph’s note and its rewrite are suggestions, and those dismissed are in no reply', async () => {
  const { review, approve, allThatIsSent } = await markedBy({
    remarks: [
      remark(1, '남의 간섭', 'style', '입말입니다.', '타인의 간섭'),
      remark(3, '국가의', 'ungrounded', '근거가 빈약합니다.'),
    ],
    paragraph_notes: [{ paragraph: 1, message: '문단을 둘로 나누세요.' }],
    rewrite: { paragraph: 1, text: ANSWER.replace('드러난다', '가장 뚜렷하다'), message: '결론을 다듬었습니다.' },
  });
  const { findings } = review.ai_evaluation;
  const written = ['style', 'ungrounded', 'paragraph', 'rewrite'].map((kind) =>
    findings.findIndex((finding) => finding.kind === kind),
  );
  expect(written.map((index) => findings[index]?.quote)).toEqual(['남의 간섭', '국가의', ANSWER, ANSWER]);

  const SAID = /입말|타인의 간섭|빈약|둘로 나누|뚜렷하다|다듬었/g;
  await approve({});
  expect(new Set((await allThatIsSent()).match(SAID)).size).toBe(6);
  await approve({ settled_findings: written.map((index) => ({ index, action: 'dismissed' })) });
  expect((await allThatIsSent()).match(SAID)).toBeNull();
});

test('an overruled verdict takes its reason, its remark and the overall comment out of every reply', async () => {
  const judged = (id, evidence, verdict, reason) => ({ id, evidence: [evidence], reason, verdict });
  const { approve, allThatIsSent } = await markedBy({
    points: [
      judged('p1', 1, 'met', '바르게 읽었습니다.'),
      judged('p2', 2, 'wrong', '거꾸로 읽었습니다.'),
      judged('p3', 3, 'met', '차이를 밝혔습니다.'),
    ],
    remarks: [remark(2, SENTENCES[1], 'ungrounded', '제시문에 없는 말입니다.')],
    comment: COMMENT,
  });
  const SAID = /거꾸로|없는 말|오독/g;
  await approve({});
  expect(new Set((await allThatIsSent()).match(SAID)).size).toBe(3);
  await approve({ ticks: [tickOn('p2', 'met')] });
  expect((await allThatIsSent()).match(SAID)).toBeNull();
});

test('a comment that the teacher strikes from the corrections is not shown elsewhere', async () => {
  const { approve, allThatIsSent, studentSees } = await markedBy({ comment: COMMENT });
  const commentOf = ({ ai_evaluation }) => ai_evaluation.comprehensive_evaluation.overall_comment;
  await approve({ revised_feedback: `수고했습니다.\n${COMMENT}` });
  expect(commentOf(await studentSees())).toBe(COMMENT);
  await approve({ revised_feedback: '수고했습니다.' });
  expect(commentOf(await studentSees())).toBe('채점 포인트 3개 가운데 충족 3개입니다.');
  expect(await allThatIsSent()).not.toContain('오독');
});

test('the words about an answer off the topic can be replaced, while its 0 stands', async () => {
  const { review, approve, allThatIsSent, studentSees } = await markedBy({ reading: 'off_topic' }, 'missing');
  const { irrelevance, revision_suggestions } = review.ai_evaluation;
  const [step] = revision_suggestions.specific_improvements;
  await approve({
    edits: [
      { part: 'comment', text: '다른 문제의 답을 썼습니다.' },
      { part: 'line', id: step, text: '' },
    ],
  });
  expect(await studentSees()).toMatchObject({
    final_score: 0,
    teacher_review: { revised_feedback: '다른 문제의 답을 썼습니다.' },
  });
  const sent = await allThatIsSent();
  expect([sent.includes(irrelevance), sent.includes(step)]).toEqual([false, false]);
});
