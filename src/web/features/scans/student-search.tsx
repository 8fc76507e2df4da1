import { Check } from 'lucide-react';
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { isComposing } from '../../ui/composition.ts';
import { Field } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';
import { describeStudent, type Student } from './arrange.ts';

const SHOWN = 5;

interface StudentSearchProps {
  students: Student[];
  chosen: Student | undefined;
  onChoose: (student: Student | undefined) => void;
  takesFocus: boolean;
}

function search(students: Student[], typed: string) {
  const text = typed.trim().normalize();
  const exact = students.filter(({ name, identity_number }) => name === text || identity_number === text);
  const partly = students.filter(({ name, identity_number }) => name.includes(text) || identity_number?.includes(text));
  const certain = exact.length > 0 ? exact : partly;
  return { found: [...new Set([...exact, ...partly])], only: text && certain.length === 1 ? certain[0] : undefined };
}

/** Typing chooses a student only where no other fits as well: namesakes take the arrow keys. */
export function StudentSearch({ students, chosen, onChoose, takesFocus }: StudentSearchProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(chosen?.name ?? '');
  const { found } = search(students, typed);
  const index = found.findIndex((student) => student.id === chosen?.id);
  const first = Math.max(0, index - SHOWN + 1);
  useEffect(() => {
    if (!takesFocus) return;
    input.current?.focus({ preventScroll: true });
    input.current?.select();
  }, [takesFocus]);

  function move(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    onChoose(found[Math.max(0, index + step)] ?? chosen);
  }

  return (
    <div className="space-y-1.5">
      <Field label="학생" aside="이름이나 학번, ↑↓로 고르기">
        <Input
          ref={input}
          role="combobox"
          autoComplete="off"
          aria-expanded={found.length > 0}
          aria-controls={id}
          aria-activedescendant={index < 0 ? undefined : `${id}-${chosen?.id}`}
          value={typed}
          onKeyDown={move}
          onChange={({ target }) => {
            setTyped(target.value);
            onChoose(search(students, target.value).only);
          }}
        />
      </Field>
      <div id={id} role="listbox" aria-label="응시자" hidden={found.length === 0} className="h-40 text-sm">
        {found.slice(first, first + SHOWN).map((student) => (
          <button
            key={student.id}
            id={`${id}-${student.id}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={student.id === chosen?.id}
            onClick={() => {
              onChoose(student);
              input.current?.focus();
            }}
            className="flex h-8 w-full items-center gap-2 rounded-md px-2 text-left hover:bg-ink/5 aria-selected:bg-accent-soft aria-selected:font-semibold"
          >
            <span className="min-w-0 flex-1 truncate">{describeStudent(student)}</span>
            {student.id === chosen?.id && <Check aria-hidden className="size-4 text-accent" />}
          </button>
        ))}
      </div>
      {found.length === 0 && <p className="h-40 px-2 text-ink-muted text-sm">이 평가의 응시자 가운데 없습니다.</p>}
    </div>
  );
}
