import { clsx } from 'clsx';
import { type ComponentProps, useId, useState } from 'react';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { Alert } from '../../ui/alert.tsx';
import { Textarea } from '../../ui/input.tsx';
import { DraftConflict, KeptText } from './draft-conflict.tsx';
import { LengthMeter } from './length-meter.tsx';
import type { Drafts } from './use-drafts.ts';

interface AnswerEditorProps {
  question: StudentQuestion;
  drafts: Drafts;
  /** The submitted text, which takes the draft's place and cannot be changed. */
  submittedText?: string;
  /** Holds the text still, as while it is being submitted. */
  readOnly?: boolean;
  /** Stretches the box to the height of a flex column. */
  fill?: boolean;
}

export const answerBoxOf = (question: StudentQuestion) => document.getElementById(`answer-${question.id}`);

/** One question's answer box, with its counts and anything that keeps it from being saved. */
export function AnswerEditor({ question, drafts, submittedText, readOnly, fill }: AnswerEditorProps) {
  const meterId = useId();
  const draft = drafts.byQuestion.get(question.id);
  if (!draft) return null;
  const text = submittedText ?? draft.text;
  const disabled = submittedText !== undefined || drafts.submitted !== null;
  const leftOver = draft.text.trim() !== '' && draft.text.trim() !== text.trim();

  return (
    <div className={clsx('flex flex-col gap-2.5', fill && 'flex-1')}>
      {!disabled && draft.conflict !== null && (
        <DraftConflict
          mine={draft.text}
          theirs={draft.conflict}
          onChoose={(choice) => drafts.store.resolveConflict(question.id, choice)}
        />
      )}
      {!disabled && draft.problem && <Alert tone="danger">{draft.problem}</Alert>}
      <LengthMeter id={meterId} text={text} rule={question.length} />
      <AnswerBox
        key={disabled ? `submitted ${text}` : draft.rewrites}
        id={`answer-${question.id}`}
        aria-label={`문제 ${question.question_number} 답안`}
        aria-describedby={meterId}
        initialText={text}
        placeholder={disabled ? '작성하지 않은 문항입니다.' : '답안을 작성하세요.'}
        disabled={disabled}
        readOnly={readOnly}
        className={clsx(
          'reading min-h-[200px] px-4 read-only:bg-sunken disabled:text-ink-soft',
          fill && 'flex-1 basis-0 resize-none',
        )}
        onInput={(event) => drafts.store.edit(question.id, event.currentTarget.value)}
      />
      {leftOver && <KeptText open label="이 기기에 남은, 제출되지 않은 글" text={draft.text} />}
      {[...new Set(draft.setAside)].map((kept) => (
        <KeptText key={kept} label="이 기기에 보관한 글" text={kept} />
      ))}
    </div>
  );
}

/** The browser owns the text. Nothing writes to the box after it mounts, so no save can break a syllable or move the caret. */
function AnswerBox({ initialText, ...props }: ComponentProps<'textarea'> & { initialText: string }) {
  const [defaultValue] = useState(initialText);
  return (
    <Textarea
      rows={15}
      defaultValue={defaultValue}
      spellCheck={false}
      autoComplete="off"
      autoCorrect="off"
      autoCapitalize="off"
      {...props}
    />
  );
}
