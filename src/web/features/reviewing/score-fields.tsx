import { Highlighter, X } from 'lucide-react';
import { type ComponentProps, useEffect, useId, useRef } from 'react';
import { adjustmentOf, standingItems } from '../../../contract/review-scores.ts';
import type { Spotlight } from '../../shared/evaluation/spotlight.ts';
import { IconButton } from '../../ui/button.tsx';
import { FieldError } from '../../ui/field.tsx';
import { formatNumber, formatSigned } from '../../ui/format.ts';
import { KeyHint } from './key-hint.tsx';
import { criteriaOf, itemScoresOf, parseScore, partsOf, withItemScore } from './review-draft.ts';
import { useDeskKeys } from './use-desk-keys.ts';
import type { ReviewEditor } from './use-review-editor.ts';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
function ScoreInput(props: ComponentProps<'input'>) {
  return (
    <input
      type="number"
      inputMode="decimal"
      min={0}
      step="any"
      onFocus={(event) => event.target.select()}
      className="control h-8 w-16 shrink-0 px-2 text-right font-semibold [appearance:textfield] [&::-webkit-inner-spin-button]:appearance-none"
      {...props}
    />
  );
}

/** A score for each criterion, and the total that follows them. */
export function ScoreFields({ editor, spotlight }: { editor: ReviewEditor; spotlight: Spotlight }) {
  const { basis, form, edit, problem } = editor;
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const focus = (field: number | 'score') => box.current?.querySelector<HTMLElement>(`[name="${field}"]`)?.focus();
  useDeskKeys({
    KeyS: () => focus('score'),
    ...Object.fromEntries(DIGITS.map((digit) => [`Digit${digit}`, () => focus(digit - 1)])),
  });
  useEffect(() => {
    if (problem) box.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [problem]);
  const field = (name: number | 'score') => ({
    id: `${id}-${name}`,
    name: String(name),
    ...(problem?.field === name && { 'aria-invalid': true, 'aria-describedby': `${id}-error` }),
  });

  const markers = standingItems(basis.ai_evaluation, null);
  const parts = partsOf(basis, form.items);
  const revised_score = parseScore(form.score);
  const item_scores = itemScoresOf(basis, form.items);
  const adjustment = revised_score === null ? 0 : adjustmentOf(basis.ai_evaluation, { item_scores, revised_score });

  return (
    <div ref={box} className="space-y-1 text-sm">
      {criteriaOf(basis).map(({ item_name, max_score }, index) => {
        const marker = markers[index];
        const spot = `criterion-${index}`;
        return (
          <div key={spot} className="flex items-center gap-1.5">
            {index < DIGITS.length && <KeyHint keys={String(index + 1)} />}
            <label htmlFor={`${id}-${index}`} title={marker?.rationale} className="min-w-0 flex-1 leading-snug">
              {item_name}
            </label>
            {marker && parseScore(form.items[index]) !== marker.score && (
              <span className="shrink-0 text-ink-muted text-xs">자동 {formatNumber(marker.score)}</span>
            )}
            {marker && marker.evidence.length > 0 && (
              <IconButton
                size="sm"
                icon={Highlighter}
                label={`${item_name} 근거 문장 보기`}
                aria-pressed={spotlight.spot?.id === spot}
                // Tab goes from score to score; the keyboard has the same buttons under 채점 근거.
                tabIndex={-1}
                className="aria-pressed:bg-highlight!"
                onClick={({ currentTarget: origin }) =>
                  spotlight.toggle({ id: spot, label: item_name, spans: marker.evidence, origin })
                }
              />
            )}
            <ScoreInput
              {...field(index)}
              max={max_score}
              value={form.items[index] ?? ''}
              onChange={(event) => edit(withItemScore(basis, form, index, event.target.value))}
            />
            <span className="w-10 shrink-0 text-ink-muted text-xs">/ {formatNumber(max_score)}</span>
          </div>
        );
      })}
      <div className="mt-2 flex items-center gap-1.5 border-t pt-2">
        <KeyHint keys="S" />
        <label htmlFor={`${id}-score`} className="flex-1 font-bold text-base">
          최종 점수
        </label>
        <ScoreInput
          {...field('score')}
          aria-required
          max={100}
          value={form.score}
          onChange={(event) => edit({ score: event.target.value })}
        />
        <span className="w-10 shrink-0 text-ink-muted text-xs">/ 100</span>
      </div>
      {parts && (
        <p className="flex min-h-6 flex-wrap items-center gap-x-2 text-ink-muted text-xs">
          기본 {formatNumber(parts.base)} · 항목 {formatSigned(parts.content)} · 분량{' '}
          {parts.length ? formatSigned(parts.length) : 0}
          {adjustment !== 0 && (
            <span className="inline-flex items-center font-semibold text-pen">
              선생님 조정 {formatSigned(adjustment)}
              <IconButton
                size="sm"
                icon={X}
                label="조정 지우기"
                className="size-6!"
                onClick={() => {
                  edit({ score: String(parts.total) });
                  focus('score');
                }}
              />
            </span>
          )}
        </p>
      )}
      <FieldError id={`${id}-error`}>{problem?.message}</FieldError>
    </div>
  );
}
