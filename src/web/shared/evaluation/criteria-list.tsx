import type { ReactNode } from 'react';
import type { EvaluationItem, StudentEvaluation } from '../../../contract/evaluation.ts';
import { Badge } from '../../ui/badge.tsx';
import { Section } from '../../ui/card.tsx';
import { formatNumber, formatSigned } from '../../ui/format.ts';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { hasLengthRule, isDeduction } from './checklist.ts';
import { itemTone } from './score-tones.ts';

const ALIGNMENT_TONES = { 상: 'success', 중: 'warning', 하: 'danger' } as const;

interface CriteriaSectionProps {
  /** Null where the teacher scored the criteria with no evaluation. */
  evaluation: StudentEvaluation | null;
  items: readonly EvaluationItem[];
  footnote?: string;
  /** The reason for one criterion's score. */
  children?: (item: EvaluationItem, index: number) => ReactNode;
}

/** Each criterion's score with its reason, and the length. */
export function CriteriaSection({ evaluation, items, footnote, children: reasonFor }: CriteriaSectionProps) {
  const length = evaluation?.detailed_evaluation.quantitative_evaluation;
  const alignment = evaluation?.comprehensive_evaluation.alignment_with_intent;
  return (
    <Section
      title="항목별 평가"
      actions={
        alignment && (
          <Badge tone={ALIGNMENT_TONES[alignment]} icon={null}>
            출제 의도 부합도 {alignment}
          </Badge>
        )
      }
    >
      <ol aria-label="항목별 평가" className="divide-y">
        {items.map((item, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two criteria may share a name, and none moves
          <li key={index} className="space-y-2.5 py-4 first:pt-0 last:pb-0">
            <CriterionScore item={item} />
            {reasonFor?.(item, index)}
          </li>
        ))}
      </ol>
      {hasLengthRule(length) && (
        <div className="mt-5 border-t pt-4">
          <h3 className="font-semibold">
            분량 <span className="ml-1 font-normal text-ink-muted text-sm">{length.target_range}</span>
          </h3>
          <p className="mt-1 text-ink-soft text-sm">{length.evaluation}</p>
        </div>
      )}
      {footnote && <p className="mt-4 text-ink-muted text-xs">{footnote}</p>}
    </Section>
  );
}

/** A criterion's name, verdict, score and bar. A deduction has no maximum, and so no bar. */
function CriterionScore({ item }: { item: EvaluationItem }) {
  const { item_name, score, max_score } = item;
  const name = <h3 className="min-w-0 font-semibold">{item_name}</h3>;
  if (isDeduction(item)) {
    return (
      <div className="flex items-baseline gap-2">
        {name}
        {score < 0 || item.evaluation === '0점 처리' ? (
          <Badge tone="danger" icon={null}>
            {item.evaluation}
          </Badge>
        ) : null}
        <p className="ml-auto shrink-0 font-bold text-lg">{score < 0 ? formatSigned(score) : 0}</p>
      </div>
    );
  }
  const tone = itemTone(item);
  return (
    <div>
      <div className="mb-2 flex items-baseline gap-2">
        {name}
        <Badge tone={tone} icon={null}>
          {item.evaluation}
        </Badge>
        <p className="ml-auto shrink-0 text-ink-muted text-sm">
          <strong className="font-bold text-ink text-lg">{formatNumber(score)}</strong> / {formatNumber(max_score)}
        </p>
      </div>
      <ProgressBar label={item_name} value={score} max={max_score} tone={tone} />
    </div>
  );
}
