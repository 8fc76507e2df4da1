import { expect, test } from 'vitest';
import { composeEvaluation } from '../../../contract/compose-evaluation.ts';
import { CREDIT } from '../../../contract/scorer.ts';
import { basisOf, itemsOf, stepsToTake } from './checklist.ts';

/** Criteria worth 16, 10.7 and 13.3 marks, with two points each. `verdicts` are for the six points in order. */
function evaluationOf(verdicts: string, characterCount = 300) {
  const criteria = [12, 8, 10].map((points, at) => ({ id: `c${at}`, kind: 'content', title: `기준 ${at}`, points }));
  const points = verdicts.split(' ').map((verdict, at) => ({ id: `p${at}`, verdict, credit: CREDIT[verdict] ?? 0.4 }));
  const keyPoints = points.map(({ id }, at) => ({ id, text: id, weight: 1, criterion: `c${at >> 1}`, hint: '힌트' }));
  const question = {
    ...{ rubric: { criteria, keyPoints, sampleAnswer: '' }, base_score: 60, points: 30 },
    ...{ length: { min: 250, max: 350, count_spaces: true }, length_bands: null },
  };
  const rulings = points.map((point) => ({ ...point, evidence: [], note: null, by: 'judge' }));
  const judgement = { points: rulings, criteria: [], characterCount, irrelevance: null, comment: null };
  return { ...composeEvaluation(question, judgement), findings: [] };
}

const outline = (evaluation) => stepsToTake(evaluation).map(({ point, text, gain }) => `${point ?? text} ${gain}`);

test.each([
  ['met met met met met met', 300, []],
  ['met met missing missing met met', 300, ['3 5.4', '4 5.3']],
  ['partial met missing met met wrong', 300, ['6 6.6', '3 5.3']],
  ['unsure met met partial met met', 300, ['4 2.7', '1 null']],
  ['missing missing met met met met', 190, ['분량(250~350자)을 맞추세요. 20', '1 8']],
])('the first steps for %s in %i characters', (verdicts, count, steps) => {
  expect(outline(evaluationOf(verdicts, count))).toEqual(steps);
});

test("under a score that the teacher typed, no marks are promised and the teacher's reason stands", () => {
  const evaluation = evaluationOf('missing met met met met met');
  const item = Object.assign(itemsOf(evaluation)[0], { score: 12, rationale: '선생님이 직접 매긴 점수입니다.' });
  expect(outline(evaluation)).toEqual(['1 null']);
  expect(basisOf(evaluation, item)).toBe('선생님이 직접 매긴 점수입니다.');
});
