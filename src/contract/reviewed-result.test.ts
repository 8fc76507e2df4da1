import fc from 'fast-check';
import { expect, test } from 'vitest';
import { composeEvaluation } from './compose-evaluation.ts';
import { keyed, unkeyed } from './keyed-decisions.ts';
import { toQuestionContent } from './question-defaults.ts';
import { decisionsIn, followingFrom, referentsOf, workOut } from './reviewed-result.ts';
import { CREDIT } from './scorer.ts';
import { NO_DECISIONS } from './teacher-decisions.ts';

const IDS = ['p1', 'p 2', 'p3'];
const question = toQuestionContent({
  title: '비교',
  instruction: '비교하시오.',
  rubric: {
    criteria: [{ kind: 'content', title: '비교', description: '차이를 밝힌다.' }],
    keyPoints: IDS.map((id, at) => ({ id, text: `${at + 1}째 주장`, weight: at + 1, hint: `${at + 1}째 힌트` })),
  },
});

function judged(verdicts) {
  const points = IDS.map((id, at) => {
    const verdict = verdicts[at];
    return { id, verdict, credit: CREDIT[verdict] ?? 0.4, evidence: [], note: `이유<${id}>`, by: 'judge' };
  });
  const judgement = { points, criteria: [], characterCount: 10, irrelevance: null, comment: '기계의 총평' };
  return {
    question,
    answer: '답안',
    evaluation: { ...composeEvaluation(question, judgement), judge: { kind: 'rules' }, findings: [] },
  };
}

const DECIDED = ['met', 'partial', 'missing', 'wrong'];
const three = (values) => fc.array(fc.constantFrom(...values), { minLength: 3, maxLength: 3 });
const typed = (max) => fc.option(fc.oneof(fc.constantFrom(0, max), fc.integer({ min: 0, max })), { freq: 2 });
const cases = fc
  .tuple(three([...DECIDED, 'unsure']), three([...DECIDED, null]), typed(40), typed(100))
  .map(([verdicts, ticked, score, revised_score]) => ({
    subject: judged(verdicts),
    decisions: {
      ...NO_DECISIONS,
      ticks: IDS.flatMap((id, at) => (ticked[at] ? [{ on: 'point', id, verdict: ticked[at] }] : [])),
      item_scores: score === null ? null : [{ item_name: '비교', max_score: 40, score }],
      revised_score,
    },
  }));
const forAll = (check) => fc.assert(fc.property(cases, check), { seed: 1, numRuns: 300 });

test('every tick stands in the result, and no reason for an overruled verdict is left', () => {
  forAll(({ subject, decisions }) => {
    const worked = workOut(subject, decisions);
    for (const { id, verdict } of decisions.ticks) {
      expect(worked.evaluation.key_points).toContainEqual(expect.objectContaining({ id, verdict, by: 'teacher' }));
      const isOverruled = subject.evaluation.key_points.some((point) => point.id === id && point.verdict !== verdict);
      if (isOverruled) expect(JSON.stringify(worked)).not.toMatch(new RegExp(`이유<${id}>|기계의 총평`));
    }
  });
});

test('a result that is stored and read back, or keyed and unkeyed, is the same result', () => {
  forAll(({ subject, decisions }) => {
    const worked = workOut(subject, decisions);
    const stored = {
      ...decisions,
      item_scores: worked.items,
      revised_score: worked.score,
      revised_feedback: worked.feedback,
    };
    expect(workOut(subject, decisionsIn(subject, stored))).toEqual(worked);
    expect(unkeyed(keyed(decisions, []), referentsOf(subject))).toEqual(decisions);
  });
});

test('in typed corrections the teacher’s own line stays, and a filled-in one follows the tick', () => {
  const subject = judged(['met', 'met', 'missing']);
  const before = workOut(subject, NO_DECISIONS);
  expect(before.feedback).toContain('3째 힌트');
  const ticks = [{ on: 'point', id: 'p3', verdict: 'met' }];
  const ticked = followingFrom(before, subject, {
    ...NO_DECISIONS,
    ticks,
    revised_feedback: `내 말\n${before.feedback}`,
  });
  expect(ticked.revised_feedback).toBe(`내 말\n${workOut(subject, { ...NO_DECISIONS, ticks }).feedback}`);
});
