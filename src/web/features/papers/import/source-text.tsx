import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../ui/button.tsx';

interface SourceTextProps {
  /** The name of its control. */
  name: string;
  text: string;
  /** With these, whatever the split missed can be selected and added. */
  add?: { passage: (content: string) => void; question: (instruction: string) => void };
}

/** The text as it was read. */
export function SourceText({ name, text, add }: SourceTextProps) {
  const [selected, setSelected] = useState('');
  const look = { variant: 'secondary', size: 'sm', icon: Plus, disabled: selected === '' } as const;
  return (
    <div className="card flex h-[calc(100dvh-8rem)] flex-col lg:h-[calc(100dvh-2rem-var(--above-source,0rem))]">
      <div className="border-b px-4 py-3">
        <div className="flex flex-wrap items-center gap-2">
          <h2 className="mr-auto font-bold text-[1.0625rem]">원문</h2>
          {add && (
            <>
              <Button {...look} onClick={() => add.passage(selected)}>
                제시문으로
              </Button>
              <Button {...look} onClick={() => add.question(selected)}>
                문제로
              </Button>
            </>
          )}
        </div>
        {add && <p className="mt-1 text-ink-muted text-xs">빠진 부분은 글을 선택한 다음 추가하세요.</p>}
      </div>
      {/* Not read-only, which would stop the keyboard from moving a caret to select with. React undoes any typing. */}
      <textarea
        name={name}
        aria-label="원문"
        aria-readonly
        inputMode="none"
        spellCheck={false}
        value={text}
        onChange={() => setSelected('')}
        onBeforeInput={(event) => event.preventDefault()}
        onSelect={({ currentTarget: { value, selectionStart, selectionEnd } }) =>
          setSelected(value.slice(selectionStart, selectionEnd).trim())
        }
        className="min-h-0 flex-1 resize-none rounded-b-xl px-4 py-3 text-ink-soft text-sm leading-7 -outline-offset-2"
      />
    </div>
  );
}
