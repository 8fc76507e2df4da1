import { useEffect, useRef } from 'react';
import { Section } from '../../ui/card.tsx';
import { Field } from '../../ui/field.tsx';
import { Input, Textarea } from '../../ui/input.tsx';
import { ReviewConflict } from './review-conflict.tsx';
import type { ReviewEditor } from './use-review-editor.ts';

/** The teacher's score and words. It is no `form`, so that Enter in the score releases nothing by accident. */
export function ReviewForm({ editor }: { editor: ReviewEditor }) {
  const { draft, edit, scoreError, conflict } = editor;
  const score = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (scoreError) score.current?.focus();
  }, [scoreError]);

  return (
    <Section title="선생님 첨삭" className="border-pen-line">
      <div className="space-y-4">
        {conflict && <ReviewConflict key={conflict.theirs.revision} {...conflict} />}
        <Field label="최종 점수" required error={scoreError} aside="0~100점">
          <Input
            ref={score}
            type="number"
            inputMode="decimal"
            min={0}
            max={100}
            step="any"
            className="max-w-32 font-bold"
            value={draft.score}
            onChange={(event) => edit({ score: event.target.value })}
          />
        </Field>
        <Field label="첨삭 내용" required>
          <Textarea rows={8} value={draft.feedback} onChange={(event) => edit({ feedback: event.target.value })} />
        </Field>
        <Field label="코멘트" aside="선택">
          <Textarea
            rows={3}
            placeholder="학생에게 전할 말"
            value={draft.comments}
            onChange={(event) => edit({ comments: event.target.value })}
          />
        </Field>
      </div>
    </Section>
  );
}
