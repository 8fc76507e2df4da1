// The browser owns the text. Nothing writes to a box after it mounts, so no save can break a syllable or move the caret.
import { clsx } from 'clsx';
import { type ComponentProps, useDeferredValue, useRef, useState } from 'react';
import { joinBlanks, splitBlanks } from '../../../contract/blanks.ts';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { labelOfQuestion } from '../../../contract/question-heading.ts';
import { Button } from '../../ui/button.tsx';
import { FormulaText } from '../../ui/formula-text.tsx';
import { Input, Textarea } from '../../ui/input.tsx';

export interface AnswerInputProps {
  question: StudentQuestion;
  text: string;
  disabled: boolean;
  readOnly?: boolean | undefined;
  /** Stretches the box to the height of a flex column. */
  fill?: boolean | undefined;
  onEdit: (text: string) => void;
}

const AS_TYPED = { spellCheck: false, autoComplete: 'off', autoCorrect: 'off', autoCapitalize: 'off' };

export const answerBoxOf = (question: StudentQuestion) => document.getElementById(`answer-${question.id}`);

export function EssayInput({
  question,
  text,
  fill,
  onEdit,
  ...props
}: AnswerInputProps & Pick<ComponentProps<'textarea'>, 'ref' | 'aria-describedby'>) {
  const [defaultValue] = useState(text);
  return (
    <Textarea
      id={`answer-${question.id}`}
      aria-label={`${labelOfQuestion(question)} 답안`}
      rows={15}
      defaultValue={defaultValue}
      placeholder={props.disabled ? '입력한 글이 없습니다.' : '답안을 작성하세요.'}
      className={clsx(
        'reading min-h-[200px] px-4 read-only:bg-sunken disabled:text-ink-soft',
        fill && 'flex-1 basis-0 resize-none',
      )}
      onInput={(event) => onEdit(event.currentTarget.value)}
      {...AS_TYPED}
      {...props}
    />
  );
}

/** 약술형: a line for each blank. */
export function BlankInputs({ question, text, disabled, readOnly, onEdit }: AnswerInputProps) {
  const [initial] = useState(() => splitBlanks(text, question.blank_count).map((value) => value.replaceAll('\n', ' ')));
  const values = useRef([...initial]);
  const isOnly = initial.length === 1;
  return initial.map((defaultValue, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a blank is known by its place
    <div key={at} className="flex items-center gap-3">
      {!isOnly && (
        <span aria-hidden className="w-8 shrink-0 font-semibold text-accent">
          ({at + 1})
        </span>
      )}
      <Input
        id={at === 0 ? `answer-${question.id}` : undefined}
        aria-label={`${labelOfQuestion(question)} 답안${isOnly ? '' : ` (${at + 1})`}`}
        defaultValue={defaultValue}
        placeholder={disabled ? '작성하지 않았습니다.' : '답을 쓰세요.'}
        disabled={disabled}
        readOnly={readOnly}
        className="h-12 text-lg"
        onInput={(event) => {
          values.current[at] = event.currentTarget.value;
          onEdit(joinBlanks(values.current));
        }}
        {...AS_TYPED}
      />
    </div>
  ));
}

/** What each button types. The caret goes to the `|`. */
const FORMULA_KEYS = {
  수식: '|',
  분수: '\\frac{|}{}',
  제곱: '^{|}',
  첨자: '_{|}',
  루트: '\\sqrt{|}',
  극한: '\\lim_{| \\to }',
  합: '\\sum_{|}^{}',
  적분: '\\int_{|}^{}',
};

/** 수리논술: steps in words, with formulas between `$$`, over a preview of how they will be read. */
export function WorkedInput(props: AnswerInputProps) {
  const { question, text, disabled, readOnly, onEdit } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const previewed = useDeferredValue(text);

  function type(template: string) {
    if (!box.current) return;
    const { value, selectionStart: start, selectionEnd: end } = box.current;
    const isInFormula = value.slice(0, start).split('$$').length % 2 === 0;
    const [before = '', after = ''] = (isInFormula ? template : `$$${template}$$`).split('|');
    box.current.focus();
    box.current.setRangeText(before + value.slice(start, end) + after, start, end);
    box.current.setSelectionRange(start + before.length, end + before.length);
    onEdit(box.current.value);
  }

  return (
    <>
      {!disabled && (
        <div className="space-y-1.5">
          <p className="text-ink-muted text-xs">
            수식은 $$x^2+1$$처럼 $$ 사이에 씁니다. 종이에 풀어 사진으로 내도 됩니다.
          </p>
          <div role="toolbar" aria-label="수식 넣기" className="flex flex-wrap gap-1">
            {Object.entries(FORMULA_KEYS).map(([name, template]) => (
              <Button key={name} variant="secondary" size="sm" disabled={readOnly} onClick={() => type(template)}>
                {name}
              </Button>
            ))}
          </div>
        </div>
      )}
      <EssayInput {...props} ref={box} />
      <section
        aria-label={`${labelOfQuestion(question)} 미리 보기`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must be scrollable by keyboard
        tabIndex={0}
        className="max-h-64 shrink-0 overflow-auto rounded-lg border bg-paper px-4 py-3"
      >
        <h3 className="mb-1 font-medium text-ink-muted text-xs">미리 보기</h3>
        <div className="reading min-h-8 whitespace-pre-wrap">
          <FormulaText text={previewed} />
        </div>
      </section>
    </>
  );
}
