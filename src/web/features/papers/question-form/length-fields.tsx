import { ScanText } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { describeLength } from '../../../../contract/scores.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { LengthBoxes, PointsBox } from './length-boxes.tsx';
import { boxesToRefill, lengthOf, type QuestionValues, readInstruction } from './values.ts';

const LENGTH_BOXES = ['min', 'max', 'spaces'] as const;

/** Fills length and points from the 논제 as it is typed. */
function useInstructionFigures() {
  const { getValues, setValue } = useFormContext<QuestionValues>();
  const instruction = useWatch<QuestionValues, 'instruction'>({ name: 'instruction' });
  const previous = useRef(instruction);
  useEffect(() => {
    const [before, now] = [readInstruction(previous.current), readInstruction(instruction)];
    previous.current = instruction;
    for (const name of boxesToRefill(getValues(), before, now)) setValue(name, now[name]);
  }, [instruction, getValues, setValue]);
  return readInstruction(instruction);
}

export function LengthFields() {
  const { setValue } = useFormContext<QuestionValues>();
  const stated = useInstructionFigures();
  const boxes = useWatch<QuestionValues, typeof LENGTH_BOXES>({ name: LENGTH_BOXES });
  const kind = useWatch<QuestionValues, 'kind'>({ name: 'kind' });
  if (kind === 'short') return <PointsBox className="w-40" />;
  const readRange = lengthOf(stated);
  const corrected = LENGTH_BOXES.some((name, index) => boxes[index] !== stated[name]);

  function restoreStated() {
    for (const name of LENGTH_BOXES) setValue(name, stated[name]);
  }

  return (
    <div className="grid gap-3">
      <LengthBoxes />
      <div aria-live="polite">
        {readRange ? (
          <Alert
            tone={corrected ? 'warning' : 'accent'}
            icon={ScanText}
            action={
              corrected && (
                <Button variant="secondary" size="sm" onClick={restoreStated}>
                  논제대로 되돌리기
                </Button>
              )
            }
          >
            논제에서 읽은 분량: {describeLength(readRange)} (띄어쓰기 {stated.spaces}).{' '}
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
