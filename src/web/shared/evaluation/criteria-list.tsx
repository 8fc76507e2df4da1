import { CornerDownRight } from 'lucide-react';
import type { EvaluationItem } from '../../../contract/evaluation.ts';
import type { StandingItem } from '../../../contract/review-scores.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatNumber } from '../../ui/format.ts';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { Fold } from './fold.tsx';
import { itemTone } from './score-tones.ts';
import { SpotButton } from './spot-button.tsx';
import type { Spotlight } from './spotlight.ts';

type Item = EvaluationItem & Partial<StandingItem>;

/** Each criterion's score with its reason, its next step and the student's sentences that earned it. */
export function CriteriaList({ items, spotlight }: { items: readonly Item[]; spotlight?: Spotlight }) {
  return (
    <ol aria-label="항목별 평가" className="divide-y">
      {items.map((item, index) => {
        const id = `criterion-${index}`;
        const isNewStep = item.next_step && items.findIndex(({ next_step }) => next_step === item.next_step) === index;
        return (
          <li key={id} className="space-y-2.5 py-4 first:pt-0 last:pb-0">
            <CriterionScore item={item} />
            {item.marker_score != null && (
              <p className="text-ink-muted text-sm">
                <strong className="font-semibold text-pen">선생님이 고친 점수입니다.</strong> 아래는 자동 채점이{' '}
                {formatNumber(item.marker_score)}점을 준 까닭입니다.
              </p>
            )}
            {item.rationale && <p className="text-ink-soft text-sm leading-relaxed">{item.rationale}</p>}
            {isNewStep && (
              <p className="flex gap-2 rounded-lg bg-accent-soft px-3 py-2.5 text-sm">
                <CornerDownRight aria-hidden className="mt-1 size-3.5 shrink-0 text-accent" />
                <span>
                  <strong className="mr-1 font-semibold text-accent">다음에는</strong> {item.next_step}
                </span>
              </p>
            )}
            {item.evidence.length > 0 && <Evidence id={id} item={item} spotlight={spotlight} />}
          </li>
        );
      })}
    </ol>
  );
}

/** A spotlight means that the text is at hand, so its sentences are folded away. */
function Evidence({ id, item, spotlight }: { id: string; item: Item; spotlight?: Spotlight }) {
  const quotes = item.evidence.map(({ sentence, start, quote }) => (
    <blockquote key={start} className="flex gap-2 border-line-strong border-l-2 py-0.5 pl-3 text-ink-soft text-sm">
      <span className="shrink-0 text-ink-muted">{sentence}번</span> {quote}
    </blockquote>
  ));
  if (!spotlight) {
    return (
      <div>
        <p className="mb-1 font-medium text-ink-muted text-xs">근거가 된 문장</p>
        {quotes}
      </div>
    );
  }
  return (
    <div className="relative">
      <Fold summary={`근거가 된 문장 ${quotes.length}개`}>{quotes}</Fold>
      <div className="absolute top-0 right-0">
        <SpotButton spotlight={spotlight} id={id} label={item.item_name} spans={item.evidence} />
      </div>
    </div>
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
