import { useRef } from 'react';
import { LIMITS } from '../../../contract/limits.ts';
import { Field } from '../../ui/field.tsx';
import { Textarea } from '../../ui/input.tsx';
import { KeyHint } from './key-hint.tsx';
import { ScoreFields } from './score-fields.tsx';
import { useDeskKeys } from './use-desk-keys.ts';
import type { ReviewEditor } from './use-review-editor.ts';

/** The teacher's scores and words. It is no `form`, so that Enter in a score releases nothing by accident. */
export function ReviewForm({ editor, className }: { editor: ReviewEditor; className: string }) {
  const { decisions, worked, edit } = editor;
  const feedback = useRef<HTMLTextAreaElement>(null);
  useDeskKeys({ KeyF: () => feedback.current?.focus() });
  return (
    <section aria-label="선생님 첨삭" className={className}>
      <ScoreFields editor={editor} />
      <Field label="첨삭 내용" required aside={<KeyHint keys="F" />}>
        <Textarea
          ref={feedback}
          rows={8}
          maxLength={LIMITS.longTextCharacters}
          className="py-2 lg:text-sm lg:leading-normal"
          value={worked.feedback}
          onChange={(event) => edit({ revised_feedback: event.target.value })}
        />
      </Field>
      <Field label="코멘트" aside="선택">
        <Textarea
          rows={3}
          maxLength={LIMITS.descriptionCharacters}
          placeholder="학생에게 전할 말"
          className="py-2 lg:text-sm lg:leading-normal"
          value={decisions.teacher_comments}
          onChange={(event) => edit({ teacher_comments: event.target.value })}
        />
      </Field>
    </section>
  );
}
