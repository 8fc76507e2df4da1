import { useRef } from 'react';
import type { Review } from '../../../contract/calls/reviews.ts';
import type { Spotlight } from '../../shared/evaluation/spotlight.ts';
import { Alert } from '../../ui/alert.tsx';
import { Field } from '../../ui/field.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { Textarea } from '../../ui/input.tsx';
import { KeyHint } from './key-hint.tsx';
import { MarkerResult } from './marker-result.tsx';
import { ReviewConflict } from './review-conflict.tsx';
import { ScoreFields } from './score-fields.tsx';
import { useDeskKeys } from './use-desk-keys.ts';
import type { MarkingTerm } from './use-remarking.ts';
import type { ReviewEditor } from './use-review-editor.ts';

interface ReviewFormProps {
  review: Review;
  term: MarkingTerm;
  editor: ReviewEditor;
  spotlight: Spotlight;
}

/** The teacher's scores and words. It is no `form`, so that Enter in a score releases nothing by accident. */
export function ReviewForm({ review, term, editor, spotlight }: ReviewFormProps) {
  const { form, edit, conflict } = editor;
  const feedback = useRef<HTMLTextAreaElement>(null);
  useDeskKeys({ KeyF: () => feedback.current?.focus() });
  return (
    <section
      aria-label="선생님 첨삭"
      className="card relative flex min-h-0 flex-col gap-2 overflow-y-auto px-4 pt-2 pb-4"
    >
      {conflict && <ReviewConflict key={conflict.theirs.revision} {...conflict} />}
      {review.other_drafts.map(({ teacher_name, saved_at }) => (
        <Alert key={`${teacher_name} ${saved_at}`} tone="warning" className="py-2!">
          {teacher_name} 선생님도 이 답안을 첨삭하고 있습니다. ({formatDateTime(saved_at)})
        </Alert>
      ))}
      <MarkerResult review={review} term={term} editor={editor} />
      <ScoreFields editor={editor} spotlight={spotlight} />
      <Field label="첨삭 내용" required aside={<KeyHint keys="F" />} className="grow">
        <Textarea
          ref={feedback}
          rows={8}
          className="h-40 grow py-2 lg:h-24 lg:resize-none lg:text-sm"
          value={form.feedback}
          onChange={(event) => edit({ feedback: event.target.value })}
        />
      </Field>
      <Field label="코멘트" aside="선택">
        <Textarea
          rows={3}
          placeholder="학생에게 전할 말"
          className="h-20 py-2 lg:h-16 lg:text-sm"
          value={form.comments}
          onChange={(event) => edit({ comments: event.target.value })}
        />
      </Field>
    </section>
  );
}
