import { clsx } from 'clsx';
import type { StudentEvaluation } from '../../../contract/evaluation.ts';
import { standingItems, standingParts } from '../../../contract/review-scores.ts';
import { sum } from '../../../contract/scores.ts';
import type { ItemScore } from '../../../contract/teacher-marks.ts';
import { formatNumber, formatSigned } from '../../ui/format.ts';
import { hasLengthRule, isDeduction } from './checklist.ts';
import { scorePartsOf } from './standing-result.ts';

interface Term {
  name: string;
  figure: string;
  note?: string;
  className?: string;
}

interface ScoreFormulaProps {
  evaluation: StudentEvaluation | null;
  teacherScore: number | null;
  itemScores?: readonly ItemScore[] | null;
}

function termsOf({ evaluation, teacherScore, itemScores: item_scores = null }: ScoreFormulaProps): Term[] {
  const items = standingItems(evaluation, { item_scores });
  const score = teacherScore ?? standingParts(evaluation, { item_scores }).total;
  const { adjustment, clamped, ...parts } = scorePartsOf(evaluation, { item_scores, revised_score: score });
  const length = evaluation?.detailed_evaluation.quantitative_evaluation;
  const deducted = sum(items.filter(isDeduction).map((item) => item.score));
  const terms: Term[] = [
    { name: '기본 점수', figure: formatNumber(parts.base) },
    {
      name: '항목 점수',
      figure: formatSigned(parts.content - deducted),
      note: `${formatNumber(sum(items.map((item) => item.max_score)))}점 만점`,
    },
  ];
  if (deducted) terms.push({ name: '감점 항목', figure: formatSigned(deducted) });
  if (hasLengthRule(length)) {
    terms.push({
      name: '분량 감점',
      figure: parts.length ? formatSigned(parts.length) : '0',
      note: `${formatNumber(length.character_count)}자 / ${length.target_range}`,
    });
  }
  if (clamped) terms.push({ name: '범위 보정', figure: formatSigned(clamped), note: '점수는 0~100점' });
  if (adjustment) terms.push({ name: '선생님 조정', figure: formatSigned(adjustment), className: 'text-pen' });
  return [...terms, { name: '합계', figure: `= ${formatNumber(score)}`, className: 'text-accent' }];
}

/** Every part of the score, so that the parts always add up to the total on show. Needs a container around it. */
export function ScoreFormula(props: ScoreFormulaProps) {
  return (
    <ol aria-label="점수 계산" className="grid @2xl:auto-cols-fr @2xl:grid-flow-col @2xl:divide-x text-sm">
      {termsOf(props).map(({ name, figure, note, className }) => (
        <li
          key={name}
          className="flex @2xl:flex-col items-baseline gap-x-2 @2xl:px-5 py-0.5 @2xl:first:pl-0 @max-2xl:last:mt-1 @max-2xl:last:border-t @max-2xl:last:pt-1.5"
        >
          <span className="shrink-0 text-ink-soft">{name}</span>{' '}
          <span className={clsx('@max-2xl:order-last @max-2xl:ml-auto shrink-0 font-bold @2xl:text-xl', className)}>
            {figure}
          </span>{' '}
          {note && <span className="text-ink-muted text-xs">{note}</span>}
        </li>
      ))}
    </ol>
  );
}
