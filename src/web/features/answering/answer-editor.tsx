import { clsx } from 'clsx';
import { useId } from 'react';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { KeptText } from '../../shared/autosave/kept-text.tsx';
import { Alert } from '../../ui/alert.tsx';
import { BlankInputs, EssayInput, WorkedInput } from './answer-inputs.tsx';
import { DraftConflict } from './draft-conflict.tsx';
import { LengthMeter } from './length-meter.tsx';
import type { Drafts } from './use-drafts.ts';

interface AnswerEditorProps {
  question: StudentQuestion;
  drafts: Drafts;
  /** The submitted text, which takes the draft's place and cannot be changed. */
  submittedText?: string | undefined;
  /** For a teacher who enters the answer: what the student had written. */
  studentDraft?: string | undefined;
  /** Holds the text still, as while it is being submitted. */
  readOnly?: boolean;
  /** Stretches the box to the height of a flex column. */
  fill?: boolean;
}

const INPUTS = { essay: EssayInput, short: BlankInputs, worked: WorkedInput };

/** One question's answer box, with its counts and anything that keeps it from being saved. */
export function AnswerEditor({ question, drafts, submittedText, studentDraft, readOnly, fill }: AnswerEditorProps) {
  const meterId = useId();
  const draft = drafts.byQuestion.get(question.id);
  const autosave = drafts.store.of(question.id);
  if (!draft || !autosave) return null;
  const text = submittedText ?? draft.value;
  const disabled = submittedText !== undefined;
  const AnswerInput = INPUTS[question.kind];
  const isCounted = question.kind === 'essay' || question.length !== null;
  const composing = (value: boolean) => () => {
    autosave.composing = value;
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to the boxes inside it
    <div
      className={clsx('flex flex-col gap-2.5', fill && 'flex-1')}
      onCompositionStart={composing(true)}
      onCompositionEnd={composing(false)}
      onBlur={composing(false)}
    >
      {!disabled && draft.conflict && (
        <DraftConflict
          {...draft.conflict}
          mine={draft.value}
          canJoin={question.kind !== 'short'}
          onChoose={(chosen, loser) => autosave.resolve(chosen, loser)}
        />
      )}
      {!disabled && draft.problem && <Alert tone="danger">{draft.problem}</Alert>}
      {!disabled && studentDraft?.trim() && (
        <Alert tone="warning" title="학생이 쓰던 글이 있습니다.">
          <p className="mb-2">아래에 입력하면 이 글 대신 제출되고, 비워 두면 이 글이 제출됩니다.</p>
          <KeptText open label="학생이 쓰던 글" text={studentDraft} />
        </Alert>
      )}
      {isCounted && <LengthMeter id={meterId} text={text} rule={question.length} />}
      <AnswerInput
        key={`${question.blank_count} ${disabled ? text : draft.rewrites}`}
        {...{ question, text, disabled, readOnly, fill }}
        aria-describedby={isCounted ? meterId : undefined}
        onEdit={(edited) => autosave.edit(edited)}
      />
      {draft.setAside.map((kept) => (
        <KeptText key={kept} label="이 기기에 보관한 글" text={kept} />
      ))}
    </div>
  );
}
