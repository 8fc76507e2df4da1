import { useFormContext, useWatch } from 'react-hook-form';
import { Field } from '../../../ui/field.tsx';
import { Textarea } from '../../../ui/input.tsx';
import { GlyphWarning } from '../glyph-warning.tsx';
import { CriterionFields } from '../rubric-editor/criterion-fields.tsx';
import { GradeBandFields } from '../rubric-editor/grade-band-fields.tsx';
import { KeyPointFields } from '../rubric-editor/key-point-fields.tsx';
import { RubricSummary } from './rubric-summary.tsx';

const HEADING = 'font-semibold text-sm';

/** The rubric of the form's question at `index`: a summary, with its editor folded below. */
export function RubricDetails({ index, passageKeys }: { index: number; passageKeys: string[] }) {
  const prefix = `questions.${index}.`;
  const instruction: string = useWatch({ name: `${prefix}instruction` }) ?? '';
  return (
    <>
      <RubricSummary index={index} />
      <details className="rounded-lg border">
        <summary className="cursor-pointer rounded-lg px-3 py-2.5 font-medium text-sm">채점 자료 고치기</summary>
        <div className="grid grid-cols-1 gap-4 border-t p-3">
          <LongText label="출제 의도" name={`${prefix}intention`} />
          <LongText label="문항 해설" name={`${prefix}explanation`} />
          <h3 className={HEADING}>채점 기준</h3>
          <CriterionFields prefix={prefix} passageKeys={passageKeys} />
          <LongText label="예시 답안" name={`${prefix}sampleAnswer`} />
          <h3 className={HEADING}>채점 포인트</h3>
          <KeyPointFields prefix={prefix} instruction={instruction} passageKeys={passageKeys} />
          <h3 className={HEADING}>등급 기준</h3>
          <GradeBandFields prefix={prefix} />
        </div>
      </details>
    </>
  );
}

function LongText({ label, name }: { label: string; name: string }) {
  const { register } = useFormContext();
  return (
    <Field label={label}>
      <Textarea className="field-sizing-content max-h-64 min-h-16" {...register(name)} />
      <GlyphWarning name={name} />
    </Field>
  );
}
