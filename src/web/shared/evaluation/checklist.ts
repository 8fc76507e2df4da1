// What the checklist says beyond the verdicts themselves. The screen and the printed sheet share it.
import type { EvaluationItem, PointResult, StudentEvaluation } from '../../../contract/evaluation.ts';
import { describeCriterion, hintFor } from '../../../contract/feedback.ts';
import type { Criterion } from '../../../contract/rubric.ts';
import { type Scoring, scoreCriteria } from '../../../contract/scorer.ts';
import { describeLength, roundHalfUp, roundScore, sum } from '../../../contract/scores.ts';
import { formatNumber } from '../../ui/format.ts';

const MOST_STEPS = 2;

/** Results of release 0.1.0 have no key points, nor has one whose verdicts a teacher's typed score all overruled. */
export const hasChecklist = (evaluation: StudentEvaluation | null): evaluation is StudentEvaluation =>
  evaluation !== null && evaluation.key_points.length > 0;

export const itemsOf = (evaluation: StudentEvaluation) =>
  evaluation.detailed_evaluation.content_evaluation.evaluation_items;

type LengthReport = StudentEvaluation['detailed_evaluation']['quantitative_evaluation'];

/** Whether a length was asked for, and could be counted: photos have no count. */
export const hasLengthRule = (length: LengthReport | undefined): length is LengthReport =>
  length !== undefined && length.character_count > 0 && length.target_range !== describeLength(null);

/** A score that a teacher gave with no evaluation states no kind, and a deduction is known by having no maximum. */
export const isDeduction = ({ kind, max_score }: Pick<EvaluationItem, 'kind' | 'max_score'>) =>
  kind ? kind === 'deduction' : max_score === 0;

/** The scorer, run on the criteria that the result itself names, since a printed sheet has no rubric. */
function scoreEarning(evaluation: StudentEvaluation, points = evaluation.key_points) {
  const earning = itemsOf(evaluation).filter((item) => !isDeduction(item));
  const criteria = earning.map(
    ({ criterion_id = '', kind = 'content', item_name, max_score }): Criterion => ({
      ...{ id: criterion_id, kind, title: item_name, points: max_score },
      ...{ description: '', check: null, zeroes: false },
    }),
  );
  const scoring: Scoring = {
    rubric: { criteria, intention: '', explanation: '', keyPoints: [], gradeBands: [], sampleAnswer: '' },
    base_score: 100 - sum(earning.map(({ max_score }) => max_score)),
    points: null,
  };
  return scoreCriteria(scoring, points, evaluation.criterion_rulings);
}

/** Points are numbered from 1 in the rubric's order, on screen and on paper. */
const numberOf = (evaluation: StudentEvaluation, point: PointResult) =>
  evaluation.key_points.findIndex(({ id }) => id === point.id) + 1;

/** How a criterion came by its score: from which points, or else in the words of the judge or the teacher. */
export function basisOf(evaluation: StudentEvaluation, item: EvaluationItem): string {
  const scored = scoreEarning(evaluation).find(({ criterion }) => criterion.id === item.criterion_id);
  // Only the scorer's own count of verdicts is put in other words.
  if (!scored?.points.length || describeCriterion(scored).rationale !== item.rationale) return item.rationale;
  if (scored.score !== item.score) return '';
  const { points } = scored;
  const earned = sum(points.map(({ weight, credit }) => weight * credit));
  const exact = (earned * 100) / sum(points.map(({ weight }) => weight));
  const percent = points.some(({ verdict }) => verdict === 'unsure') ? `약 ${roundHalfUp(exact)}` : formatNumber(exact);
  return `채점 포인트 ${points.map((point) => numberOf(evaluation, point)).join(', ')}번의 충족률은 ${percent}%입니다.`;
}

/** What the judge is unsure of, as a question that the student can answer by rereading. */
export const questionOn = ({ evidence }: PointResult) =>
  evidence.length > 0 ? '이 문장이 위 내용을 분명히 말하고 있나요?' : '이 내용을 답안에 분명히 썼나요?';

export interface Step {
  /** The point that it concerns, by its number in the checklist. */
  point?: number;
  text: string;
  /** The marks that it would bring. Null where that cannot be told. */
  gain: number | null;
}

const TASKS = {
  met: '',
  partial: '모자란 부분을 마저 쓰세요.',
  missing: '빠진 내용을 채워 쓰세요.',
  wrong: '잘못 쓴 내용을 바로잡으세요.',
  unsure: '분명히 썼는지 확인하세요.',
};

/** The points that are not met, by the marks that each would bring, with doubts last. */
function stepsOnPoints(evaluation: StudentEvaluation): Step[] {
  const earnedWith = (mended: readonly PointResult[]) => {
    const points = evaluation.key_points.map((point) => (mended.includes(point) ? { ...point, credit: 1 } : point));
    return sum(scoreEarning(evaluation, points).map(({ score }) => score));
  };
  // Under a score that a teacher typed, nobody can say what a point would bring.
  const followsVerdicts = scoreEarning(evaluation).every(({ criterion, score }) =>
    itemsOf(evaluation).some((item) => item.criterion_id === criterion.id && item.score === score),
  );
  const first = evaluation.key_points
    .filter(({ verdict }) => verdict !== 'met')
    .map((point) => ({ point, isDoubt: Number(point.verdict === 'unsure'), earned: earnedWith([point]) }))
    .sort((a, b) => a.isDoubt - b.isDoubt || b.earned - a.earned)
    .slice(0, MOST_STEPS)
    .map(({ point }) => point);
  return first.map((point, place) => ({
    point: numberOf(evaluation, point),
    // A point's own hint stands in the checklist, and is not said again.
    text: point.hint || point.verdict === 'unsure' ? TASKS[point.verdict] : hintFor(point),
    // On top of the step before it, so that rounding never promises more than the criterion has.
    gain:
      followsVerdicts && point.verdict !== 'unsure'
        ? roundScore(earnedWith(first.slice(0, place + 1)) - earnedWith(first.slice(0, place)))
        : null,
  }));
}

/** The one or two things to do first, by the marks that they would bring. Doubts come last. */
export function stepsToTake(evaluation: StudentEvaluation): Step[] {
  const standing = itemsOf(evaluation);
  if (evaluation.irrelevance !== null) {
    return evaluation.revision_suggestions.specific_improvements.map((text) => ({ text, gain: null }));
  }
  const keepTo = ({ item_name }: EvaluationItem) => `‘${item_name}’에 걸린 곳을 고치세요.`;
  const zeroing = standing.find((item) => item.evaluation === '0점 처리');
  if (zeroing) return [{ text: keepTo(zeroing), gain: null }];

  const { length_score, target_range } = evaluation.detailed_evaluation.quantitative_evaluation;
  const hasCopied = evaluation.findings.some(({ kind }) => kind === 'copied');
  const steps: Step[] = [
    ...(hasCopied ? [{ text: '제시문에서 옮겨 쓴 문장을 자신의 말로 바꾸세요.', gain: null }] : []),
    ...stepsOnPoints(evaluation),
    ...standing.filter((item) => item.evaluation === '감점').map((item) => ({ text: keepTo(item), gain: -item.score })),
    ...(length_score < 0 ? [{ text: `분량(${target_range})을 맞추세요.`, gain: -length_score }] : []),
  ];
  return steps.sort((a, b) => (b.gain ?? 0) - (a.gain ?? 0)).slice(0, MOST_STEPS);
}
