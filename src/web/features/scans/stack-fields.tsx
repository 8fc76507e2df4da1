import type { SheetQuestion } from '../../../contract/calls/scans.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/input.tsx';

/** By question id, the pages that each student has in a stack with no codes. Null where pages are settled one by one. */
export type Stack = Record<number, number> | null;

/** One student's part of the stack, in order. */
export const slotsOf = (questions: SheetQuestion[], stack: Stack) =>
  questions.flatMap((question) =>
    Array.from({ length: stack?.[question.id] ?? 0 }, (_, index) => ({ question, page: index + 1 })),
  );

export const PageCounts = ({ from }: { from: number }) =>
  Array.from({ length: LIMITS.photosPerAnswer - from + 1 }, (_, index) => from + index).map((count) => (
    <option key={count} value={count}>
      {count}쪽
    </option>
  ));

interface StackFieldsProps {
  questions: SheetQuestion[];
  stack: Stack;
  onChange: (stack: Stack) => void;
}

export function StackFields({ questions, stack, onChange }: StackFieldsProps) {
  return (
    <div className="mb-4 flex flex-wrap items-end gap-x-4 gap-y-3 rounded-lg bg-paper p-3 text-sm">
      <Checkbox
        className="flex-1 basis-72"
        label="학생마다 같은 쪽수로 나누기"
        hint="QR 코드가 없는 학원 원고지를 학생 순서대로 스캔했을 때 씁니다. 빈 뒷면은 세지 않습니다."
        checked={stack !== null}
        onChange={({ target }) =>
          onChange(target.checked ? Object.fromEntries(questions.map(({ id }) => [id, 1])) : null)
        }
      />
      {stack &&
        questions.map(({ id, label }) => (
          <Field key={id} label={`${label} 쪽수`}>
            <Select
              value={stack[id] ?? 0}
              onChange={({ target }) => onChange({ ...stack, [id]: Number(target.value) })}
            >
              <PageCounts from={0} />
            </Select>
          </Field>
        ))}
    </div>
  );
}
