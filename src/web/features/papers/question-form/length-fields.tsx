import { ScanText } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { describeLength } from '../../../../contract/scores.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input, Select } from '../../../ui/input.tsx';
import { lengthOf, type QuestionValues, readInstruction } from './values.ts';

const LENGTH_BOXES = ['min', 'max', 'spaces'] as const;
/** A range is corrected as a whole, so its two ends follow the 논제 together or not at all. */
const READ_TOGETHER = [['min', 'max'], ['spaces'], ['points']] as const;

/** Fills length and points from the 논제 as it is typed, leaving alone whatever the teacher has corrected. */
function useInstructionReading() {
  const { getValues, setValue } = useFormContext<QuestionValues>();
  const instruction = useWatch<QuestionValues, 'instruction'>({ name: 'instruction' });
  const previous = useRef(instruction);
  useEffect(() => {
    const [before, now] = [readInstruction(previous.current), readInstruction(instruction)];
    previous.current = instruction;
    for (const names of READ_TOGETHER) {
      if (names.some((name) => getValues(name) !== before[name])) continue;
      for (const name of names) if (now[name] !== before[name]) setValue(name, now[name]);
    }
  }, [instruction, getValues, setValue]);
  return readInstruction(instruction);
}

export function LengthFields() {
  const { register, setValue } = useFormContext<QuestionValues>();
  const reading = useInstructionReading();
  const boxes = useWatch<QuestionValues, typeof LENGTH_BOXES>({ name: LENGTH_BOXES });
  const readRange = lengthOf(reading);
  const corrected = LENGTH_BOXES.some((name, index) => boxes[index] !== reading[name]);

  function restoreReading() {
    for (const name of LENGTH_BOXES) setValue(name, reading[name]);
  }

  return (
    <div className="grid gap-3">
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        <Field label="최소 분량(자)">
          <Input inputMode="numeric" placeholder="제한 없음" {...register('min')} />
        </Field>
        <Field label="최대 분량(자)">
          <Input inputMode="numeric" placeholder="제한 없음" {...register('max')} />
        </Field>
        <Field label="띄어쓰기">
          <Select {...register('spaces')}>
            <option>포함</option>
            <option>제외</option>
          </Select>
        </Field>
        <Field label="문제 배점">
          <Input inputMode="decimal" placeholder="균등" {...register('points')} />
        </Field>
      </div>
      <div aria-live="polite">
        {readRange ? (
          <Alert
            tone={corrected ? 'warning' : 'accent'}
            icon={ScanText}
            action={
              corrected && (
                <Button variant="secondary" size="sm" onClick={restoreReading}>
                  논제대로 되돌리기
                </Button>
              )
            }
          >
            논제에서 읽은 분량: {describeLength(readRange)} (띄어쓰기 {reading.spaces}).{' '}
            {corrected ? '채점에는 직접 고친 값을 씁니다.' : '다르면 위에서 고쳐주세요.'}
          </Alert>
        ) : (
          <p className="text-ink-muted text-xs">
            논제에 분량과 배점을 적으면 자동으로 채워집니다. 직접 입력해도 됩니다.
          </p>
        )}
      </div>
    </div>
  );
}
