import { useSyncExternalStore } from 'react';
import { LIMITS } from '../../../contract/limits.ts';
import { Field } from '../../ui/field.tsx';
import { Textarea } from '../../ui/input.tsx';
import type { QuestionNotes } from './use-attempt-notes.ts';

interface OutlineBoxProps {
  notes: QuestionNotes;
  readOnly?: boolean;
  className?: string;
}

/** Room to plan an answer. */
export function OutlineBox({ notes, readOnly, className }: OutlineBoxProps) {
  const { value, status, problem } = useSyncExternalStore(notes.subscribe, notes.getView);
  const reason = problem ?? (status === 'offline' && '연결되면 다시 저장합니다.');
  const composing = (isComposing: boolean) => () => {
    notes.composing = isComposing;
  };
  return (
    <Field
      label="개요"
      hint="나만 보는 메모입니다. 제출되지 않고 글자 수에도 들어가지 않습니다."
      error={reason ? `개요와 형광펜을 서버에 저장하지 못했습니다. ${reason}` : undefined}
      className={className}
    >
      <Textarea
        rows={5}
        value={value.outline}
        readOnly={readOnly}
        maxLength={LIMITS.outlineCharacters}
        spellCheck={false}
        placeholder="주장과 근거, 문단의 순서를 적어 보세요."
        className="bg-paper"
        onChange={(event) => notes.edit({ ...value, outline: event.target.value })}
        onCompositionStart={composing(true)}
        onCompositionEnd={composing(false)}
        onBlur={composing(false)}
      />
    </Field>
  );
}
