import { Plus, Sparkles } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { LIMITS } from '../../../../contract/limits.ts';
import { proposeKeyPoints } from '../../../../contract/propose-rubric.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { useConfirm } from '../../../ui/confirm.tsx';
import { KeyPointRow } from './key-point-row.tsx';
import { useRowRemoval } from './use-row-removal.ts';
import { type RubricPlace, useRubricForm } from './use-rubric-form.ts';
import { criteriaOf, isFilled, newPoint, type PointRow, pointRow } from './values.ts';

/** The rows are redrawn in a pause of the typing, not at every key. */
const PROPOSE_AFTER_MS = 300;

interface KeyPointFieldsProps extends RubricPlace {
  instruction: string;
  passageKeys: readonly string[];
  /** The points are the steps of a worked solution, and their weights are marks. */
  asSteps?: boolean;
}

/** The key points of a rubric. Until the teacher edits one, they are proposed from the rest as it is typed. */
export function KeyPointFields({ prefix, instruction, passageKeys, asSteps = false }: KeyPointFieldsProps) {
  const confirm = useConfirm();
  const { control, getValues, setValue, at } = useRubricForm(prefix);
  const { fields, append, remove, move, replace } = useFieldArray({ control, name: `${at}keyPoints` });
  const [rows, sampleAnswer, isProposed] = useWatch({
    control,
    name: [`${at}criteria`, `${at}sampleAnswer`, `${at}pointsProposed`],
  });
  const criteria = criteriaOf(rows ?? []);
  const noun = asSteps ? '풀이 단계' : '채점 포인트';

  const source = JSON.stringify({ instruction, passageKeys, criteria, sampleAnswer });
  const proposedFrom = useRef(fields.length > 0 ? source : '');
  useEffect(() => {
    if (!isProposed || proposedFrom.current === source) return;
    const timer = setTimeout(() => {
      proposedFrom.current = source;
      const proposal = proposeKeyPoints(JSON.parse(source)).map(pointRow);
      if (proposal.length + getValues(`${at}keyPoints`).length > 0) replace(proposal);
    }, PROPOSE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isProposed, source, replace, getValues, at]);

  function adopt() {
    if (getValues(`${at}pointsProposed`)) setValue(`${at}pointsProposed`, false);
  }
  const removeRow = useRowRemoval(
    noun,
    (index) => (isProposed ? '' : getValues(`${at}keyPoints.${index}.text`)),
    (index) => {
      adopt();
      remove(index);
    },
  );

  async function proposeAgain() {
    const hasText = getValues(`${at}keyPoints`).some(({ text }: PointRow) => isFilled(text));
    const question = {
      title: `지금의 ${noun}를 자동 제안으로 바꾸시겠습니까?`,
      confirmLabel: '바꾸기',
      destructive: true,
    };
    if (hasText && !(await confirm(question))) return;
    proposedFrom.current = '';
    setValue(`${at}pointsProposed`, true);
  }

  const origin = isFilled(sampleAnswer ?? '')
    ? '예시 답안'
    : criteria.some(({ kind }) => kind === 'content')
      ? '채점 기준'
      : '논제';
  return (
    <div className="space-y-3">
      {isProposed && fields.length > 0 && (
        <Alert
          tone="accent"
          icon={Sparkles}
          action={
            <Button variant="secondary" size="sm" onClick={adopt}>
              이대로 확정
            </Button>
          }
        >
          {origin}에서 자동으로 뽑은 제안입니다. 그대로 두어도 채점에 쓰이고, 하나라도 고치면 더는 자동으로 바뀌지
          않습니다.
        </Alert>
      )}
      {fields.length === 0 && (
        <p className="text-ink-muted text-sm">비워 두면 예시 답안이나 채점 기준에서 자동으로 뽑습니다.</p>
      )}
      <ol className="divide-y empty:hidden" onChange={adopt}>
        {fields.map(({ id }, index) => (
          <KeyPointRow
            key={id}
            prefix={prefix}
            index={index}
            count={fields.length}
            noun={noun}
            weightLabel={asSteps ? '배점' : '비중'}
            criteria={criteria.filter(({ kind }) => kind !== 'deduction')}
            passageKeys={passageKeys}
            onMove={(to) => {
              adopt();
              move(index, to);
            }}
            onRemove={() => removeRow(index)}
          />
        ))}
      </ol>
      <div className="flex flex-wrap gap-2">
        <Button
          variant="secondary"
          icon={Plus}
          disabled={fields.length >= LIMITS.keyPointsPerQuestion}
          onClick={() => {
            adopt();
            append(newPoint(), { focusName: `${at}keyPoints.${fields.length}.text` });
          }}
        >
          {noun} 추가
        </Button>
        {!isProposed && (
          <Button variant="ghost" onClick={proposeAgain}>
            자동 제안으로 바꾸기
          </Button>
        )}
      </div>
    </div>
  );
}
