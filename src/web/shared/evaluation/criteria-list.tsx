import { CornerDownRight } from 'lucide-react';
import type { EvaluationItem } from '../../../contract/evaluation.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatNumber } from '../../ui/format.ts';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { itemTone } from './score-tones.ts';
import { SpotButton } from './spot-button.tsx';
import type { Spotlight } from './spotlight.ts';

/** Each criterion's score with its reason, its next step and the student's sentences that earned it. */
export function CriteriaList({ items, spotlight }: { items: readonly EvaluationItem[]; spotlight?: Spotlight }) {
  return (
    <ol aria-label="항목별 평가" className="divide-y">
      {items.map((item, index) => {
        const id = `criterion-${index}`;
        return (
          <li key={id} className="space-y-3 py-5 first:pt-0 last:pb-0">
            <CriterionScore item={item} />
            <p className="text-ink-soft text-sm leading-relaxed">{item.rationale}</p>
            {item.next_step && (
              <p className="flex gap-2 rounded-lg bg-accent-soft px-3 py-2.5 text-sm">
                <CornerDownRight aria-hidden className="mt-1 size-3.5 shrink-0 text-accent" />
                <span>
                  <strong className="mr-1 font-semibold text-accent">다음에는</strong> {item.next_step}
                </span>
              </p>
            )}
            {item.evidence.length > 0 && (
              <div>
                <div className="flex min-h-8 items-center font-medium text-ink-muted text-xs">
                  근거가 된 문장
                  {spotlight && (
                    <SpotButton spotlight={spotlight} id={id} label={item.item_name} spans={item.evidence} />
                  )}
                </div>
                {item.evidence.map(({ sentence, start, quote }) => (
                  <blockquote
                    key={start}
                    className="flex gap-2 border-line-strong border-l-2 py-0.5 pl-3 text-ink-soft text-sm"
                  >
                    <span className="shrink-0 text-ink-muted">{sentence}번</span> {quote}
                  </blockquote>
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** A criterion's name, verdict, score and bar. */
export function CriterionScore({ item }: { item: EvaluationItem }) {
  const tone = itemTone(item);
  return (
    <div>
      <div className="mb-2 flex items-baseline gap-2">
        <h3 className="font-semibold">{item.item_name}</h3>
        <Badge tone={tone} icon={null}>
          {item.evaluation}
        </Badge>
        <p className="ml-auto shrink-0 text-ink-muted text-sm">
          <strong className="font-bold text-ink text-lg">{formatNumber(item.score)}</strong> /{' '}
          {formatNumber(item.max_score)}
        </p>
      </div>
      <ProgressBar label={item.item_name} value={item.score} max={item.max_score} tone={tone} />
    </div>
  );
}
