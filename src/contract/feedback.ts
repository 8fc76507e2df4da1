// What a result says. Every sentence is derived from the verdicts, so it changes when a teacher changes one.
import { withParticle } from '../korean/particles.ts';
import { labelOf } from '../korean/passage-labels.ts';
import type { EvaluationItem, PointResult, Verdict } from './evaluation.ts';
import type { QuestionContent } from './question.ts';
import { verdictWord } from './review-scores.ts';
import type { ScoredCriterion } from './scorer.ts';
import { describeLength, lengthMiss, lengthScore } from './scores.ts';

export const VERDICT_LABELS: Record<Verdict, string> = {
  met: '충족',
  partial: '일부 충족',
  missing: '빠짐',
  wrong: '잘못 씀',
  unsure: '확인 필요',
};

const MOST_FIRST_STEPS = 2;
const figure = (value: number) => value.toLocaleString('ko-KR');

/** The teacher's hint, or else where to look. */
export function hintFor({ hint, passages }: Pick<PointResult, 'hint' | 'passages'>): string {
  if (hint) return hint;
  const source = passages.length > 0 ? passages.map(labelOf).join(', ') : '논제';
  return `${withParticle(source, '을/를')} 다시 읽고, 이 내용을 자신의 말로 분명하게 써 보세요.`;
}

/** What a student should do about a point that is not met. What the judge is unsure of is put as a question. */
export function adviceOn(point: PointResult): string {
  const lead = {
    met: '',
    partial: '이 내용을 일부만 썼습니다.',
    missing: '이 내용을 답안에서 찾지 못했습니다.',
    wrong: '이 내용과 다르게 썼습니다.',
    unsure: '이 내용이 답안에 분명히 드러나 있나요?',
  }[point.verdict];
  return point.verdict === 'met' ? '' : `${lead} ${point.verdict === 'unsure' ? '아니라면 ' : ''}${hintFor(point)}`;
}

/** The one or two points to work on first: known faults before doubts, and then by the marks lost. */
export function firstSteps(points: readonly PointResult[]): PointResult[] {
  const lost = ({ weight, credit }: PointResult) => weight * (1 - credit);
  const isDoubt = ({ verdict }: PointResult) => Number(verdict === 'unsure');
  return points
    .filter(({ verdict }) => verdict !== 'met')
    .sort((a, b) => isDoubt(a) - isDoubt(b) || lost(b) - lost(a))
    .slice(0, MOST_FIRST_STEPS);
}

function countVerdicts(points: readonly PointResult[]): string {
  const counts = Object.entries(VERDICT_LABELS).flatMap(([verdict, label]) => {
    const count = points.filter((point) => point.verdict === verdict).length;
    return count > 0 ? [`${label} ${count}개`] : [];
  });
  return `채점 포인트 ${points.length}개 가운데 ${counts.join(', ')}입니다.`;
}

function rationaleOf({ criterion, points, ruling, score, zeroes }: ScoredCriterion): string {
  if (points.length > 0) return countVerdicts(points);
  const note = ruling?.note ? `${ruling.note} ` : '';
  const isJudged = ruling !== undefined && ruling.verdict !== 'unsure';
  if (criterion.kind !== 'deduction') {
    if (!isJudged) return `${note}따로 판정하지 않아 채점 포인트를 충족한 비율만큼 점수를 주었습니다.`;
    return (
      note.trim() ||
      `이 기준의 판정은 ‘${ruling.credit === 0 ? '충족하지 못함' : VERDICT_LABELS[ruling.verdict]}’입니다.`
    );
  }
  if (zeroes) return `${note}이 기준을 어기면 0점으로 처리합니다.`;
  if (score < 0) return `${note}이 기준에 해당해 ${-score}점을 감점했습니다.`;
  if (criterion.check === 'length') return '분량은 분량 점수에 따로 반영합니다.';
  return isJudged ? `${note}감점하지 않았습니다.` : `${note}따로 판정하지 않아 감점하지 않았습니다.`;
}

export function describeCriterion(scored: ScoredCriterion): EvaluationItem {
  const { criterion, max, score, points, ruling, zeroes } = scored;
  const cited = [...points.filter(({ credit }) => credit > 0), ...(ruling ? [ruling] : [])];
  const sentences = new Map(cited.flatMap(({ evidence }) => evidence).map((place) => [place.start, place]));
  const [next] = firstSteps(points);
  const deducted = score < 0 ? '감점' : '감점 없음';
  const word = criterion.kind === 'deduction' ? deducted : verdictWord(max ? score / max : 0);
  return {
    criterion_id: criterion.id,
    kind: criterion.kind,
    item_name: criterion.title,
    max_score: max,
    score,
    evaluation: zeroes ? '0점 처리' : word,
    rationale: rationaleOf(scored),
    evidence: [...sentences.values()].sort((a, b) => a.start - b.start),
    next_step: next ? stepOn(next) : null,
  };
}

const stepOn = (point: PointResult) => `‘${point.text}’ ${adviceOn(point)}`;

/** The specification's lists, from the checklist. */
export function summarise(points: readonly PointResult[]) {
  const estimated = points.some(({ verdict }) => verdict === 'unsure')
    ? ' 확인이 필요한 포인트는 어림한 점수로 계산했습니다.'
    : '';
  const faults = points.filter(({ verdict }) => verdict !== 'met' && verdict !== 'unsure');
  return {
    strengths: points.filter(({ verdict }) => verdict === 'met').map(({ text }) => text),
    improvements: faults.map(({ verdict, text }) => `${VERDICT_LABELS[verdict]}: ${text}`),
    comment: points.length > 0 ? countVerdicts(points) + estimated : '',
    steps: firstSteps(points).map(stepOn),
  };
}

export type LengthTerms = Pick<QuestionContent, 'length' | 'length_bands'>;

export function reportLength({ length, length_bands }: LengthTerms, count: number, isScored: boolean) {
  const countsSpaces = length?.count_spaces ?? true;
  const score = isScored ? lengthScore(count, length, length_bands) : 0;
  const miss = lengthMiss(count, length);
  let outcome = length ? '요구 분량을 지켰습니다.' : '분량 제한은 없습니다.';
  if (miss) {
    outcome = `요구 분량보다 ${figure(miss.characters)}자 ${miss.side === 'short' ? '적습니다' : '많습니다'}.`;
    if (isScored) outcome += score ? ` ${-score}점을 감점했습니다.` : ' 감점할 정도는 아닙니다.';
  }
  return {
    character_count: count,
    counts_spaces: countsSpaces,
    target_range: describeLength(length),
    length_score: score,
    evaluation: `띄어쓰기 ${countsSpaces ? '포함' : '제외'} ${figure(count)}자입니다. ${outcome}`,
  };
}
