import { useSyncExternalStore } from 'react';
import { LIMITS } from '../../../contract/limits.ts';
import { Field } from '../../ui/field.tsx';
import { Textarea } from '../../ui/input.tsx';
import type { AttemptNotes } from './use-attempt-notes.ts';

interface OutlineBoxProps {
  questionId: number;
  notes: AttemptNotes;
  readOnly?: boolean;
  className?: string;
}

/** Room to plan an answer. */
export function OutlineBox({ questionId, notes, readOnly, className }: OutlineBoxProps) {
  const outline = useSyncExternalStore(notes.subscribe, () => notes.contentOf(questionId).outline);
  const problem = useSyncExternalStore(notes.subscribe, () => notes.problemOf(questionId));
  const composing = (value: boolean) => () => {
    notes.composing = value;
  };
  return (
    <Field
      label="개요"
      hint="나만 보는 메모입니다. 제출되지 않고 글자 수에도 들어가지 않습니다."
      error={problem && `개요와 형광펜을 서버에 저장하지 못했습니다. ${problem}`}
      className={className}
    >
      <Textarea
        key={questionId}
        rows={5}
        value={outline}
        readOnly={readOnly}
        maxLength={LIMITS.outlineCharacters}
        spellCheck={false}
        placeholder="주장과 근거, 문단의 순서를 적어 보세요."
        className="bg-paper"
        onChange={(event) => notes.edit(questionId, { outline: event.target.value })}
        onCompositionStart={composing(true)}
        onCompositionEnd={composing(false)}
        onBlur={composing(false)}
      />
    </Field>
  );
}
