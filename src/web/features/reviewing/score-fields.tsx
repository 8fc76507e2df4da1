import { Undo2, X } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';
import { lowestScore } from '../../../contract/review-scores.ts';
import { referentsOf } from '../../../contract/reviewed-result.ts';
import { roundScore, scoreOnPoints } from '../../../contract/scores.ts';
import { IconButton } from '../../ui/button.tsx';
import { FieldError } from '../../ui/field.tsx';
import { formatNumber, formatSigned } from '../../ui/format.ts';
import type { ScoreField } from './form-problems.ts';
import { KeyHint } from './key-hint.tsx';
import { useDeskKeys } from './use-desk-keys.ts';
import type { ReviewEditor } from './use-review-editor.ts';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** A score for each criterion and the final score. Each follows the verdicts until the teacher types it. */
export function ScoreFields({ editor }: { editor: ReviewEditor }) {
  const { subject, worked, problem, typedScore, setScore } = editor;
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const focus = (field: ScoreField) => box.current?.querySelector<HTMLElement>(`[name="${field}"]`)?.focus();
  useDeskKeys({
    KeyS: () => focus('score'),
    ...Object.fromEntries(DIGITS.map((digit) => [`Shift+Digit${digit}`, () => focus(digit - 1)])),
  });
  useEffect(() => {
    if (problem) box.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [problem]);

  const input = (field: ScoreField, max: number) => (
    <>
      <input
        id={`${id}-${field}`}
        name={String(field)}
        type="number"
        // A phone's decimal pad has no minus sign.
        inputMode={max > 0 ? 'decimal' : undefined}
        min={lowestScore({ max_score: max })}
        max={max}
        step="any"
        aria-required={field === 'score' || undefined}
        {...(problem?.field === field && { 'aria-invalid': true, 'aria-describedby': `${id}-error` })}
        className="control h-8 w-14 shrink-0 px-1.5 text-right font-semibold [appearance:textfield] [&::-webkit-inner-spin-button]:appearance-none"
        value={editor.scoreText(field)}
        onFocus={(event) => event.target.select()}
        onChange={(event) => editor.typeScore(field, event.target.value)}
      />
      <span className="w-9 shrink-0 whitespace-nowrap text-ink-muted text-xs">
        {max > 0 ? `/ ${formatNumber(max)}` : '감점'}
      </span>
    </>
  );

  const { parts, items, total, score } = worked;
  const adjustment = total === null || score === null ? 0 : roundScore(score - total);
  const { points } = subject.question;
  const onPoints = items && scoreOnPoints(items, points);
  return (
    <div ref={box} className="space-y-1 text-sm">
      {referentsOf(subject).items.map(({ item_name, max_score }, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two criteria may share a name, and none moves
        <div key={place} className="flex items-center gap-1">
          <label htmlFor={`${id}-${place}`} className="min-w-0 flex-1 leading-snug">
            {item_name}
          </label>
          {worked.evaluation && typedScore(place) !== null && (
            <IconButton
              icon={Undo2}
              label={`${item_name} 직접 입력한 점수 지우기`}
              className="size-6! text-pen!"
              // Tab goes from score to score.
              tabIndex={-1}
              onClick={() => setScore(place, null)}
            />
          )}
          {input(place, max_score)}
        </div>
      ))}
      <div className="mt-2 flex items-center gap-1 border-t pt-2">
        <label htmlFor={`${id}-score`} className="flex flex-1 items-center gap-1.5 font-bold text-base">
          최종 점수 <KeyHint keys="S" />
        </label>
        {input('score', 100)}
      </div>
      {parts && (
        <p className="flex flex-wrap items-center gap-x-2 text-ink-muted text-xs">
          <span>
            기본 {formatNumber(parts.base)} · 항목 {formatSigned(parts.content)} · 분량{' '}
            {parts.length ? formatSigned(parts.length) : 0}
          </span>
          {onPoints !== null && points !== null && (
            <span>
              배점 기준 {formatNumber(onPoints)} / {formatNumber(points)}점
            </span>
          )}
          {adjustment !== 0 && (
            <span className="inline-flex items-center font-semibold text-pen">
              선생님 조정 {formatSigned(adjustment)}
              <IconButton
                icon={X}
                label="조정 지우기"
                className="size-6!"
                onClick={() => {
                  setScore('score', null);
                  focus('score');
                }}
              />
            </span>
          )}
          {adjustment !== 0 && <span>직접 입력한 최종 점수는 판정이나 항목 점수를 바꿔도 그대로입니다.</span>}
        </p>
      )}
      <FieldError id={`${id}-error`}>{problem?.message}</FieldError>
    </div>
  );
}
