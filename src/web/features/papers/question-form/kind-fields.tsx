import { useFormContext, useWatch } from 'react-hook-form';
import type { QuestionKind } from '../../../../contract/question.ts';
import { QUESTION_KINDS } from '../../../shared/paper/rubric-words.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Field } from '../../../ui/field.tsx';
import { Select } from '../../../ui/input.tsx';
import { Options } from '../rubric-editor/options.tsx';
import { newCriterion } from '../rubric-editor/values.ts';
import { defaultBaseOf, type QuestionValues } from './values.ts';

const HINTS: Record<QuestionKind, string> = {
  essay: '제시문을 읽고 쓰는 글입니다. 채점 포인트로 채점합니다.',
  short: '낱말, 구절, 수나 식으로 답합니다. 제출하면 정답과 대조해 바로 채점합니다.',
  worked: '풀이 과정을 씁니다. AI 채점이 설정되어 있지 않으면 자동 점수 없이 선생님의 채점을 기다립니다.',
};

export function KindFields({ essayBase }: { essayBase: number }) {
  const { control, register, getValues, setValue } = useFormContext<QuestionValues>();
  const kind = useWatch({ control, name: 'kind' });

  function choose(chosen: QuestionKind) {
    const hasDefaultBase = getValues('baseScore') === String(defaultBaseOf(kind, essayBase));
    if (hasDefaultBase) setValue('baseScore', String(defaultBaseOf(chosen, essayBase)));
    if (chosen === 'essay' && getValues('criteria').length === 0) setValue('criteria', [newCriterion()]);
    setValue('kind', chosen);
  }

  return (
    <div className="grid gap-3">
      <Field label="문제 유형" hint={HINTS[kind]}>
        <Select className="w-40" value={kind} onChange={({ target }) => choose(target.value as QuestionKind)}>
          <Options labels={QUESTION_KINDS} />
        </Select>
      </Field>
      <Checkbox
        label="선생님만 채점"
        hint="이 문제의 답안은 자동으로 채점하지 않습니다."
        {...register('teacherOnly')}
      />
    </div>
  );
}
