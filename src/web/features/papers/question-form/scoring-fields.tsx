import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { DEFAULT_LENGTH_BANDS } from '../../../../contract/scores.ts';
import { Section } from '../../../ui/card.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input, Select } from '../../../ui/input.tsx';
import { RowList } from '../rubric-editor/row-list.tsx';
import { defaultBaseOf, type QuestionValues } from './values.ts';

const MAX_BANDS = 20;

const defaultBands = (side: 'short' | 'long') =>
  DEFAULT_LENGTH_BANDS.filter((band) => band.side === side)
    .map(({ over_percent, penalty }) => `${over_percent}% 넘으면 ${penalty}점`)
    .join(', ');

export function ScoringFields({ essayBase }: { essayBase: number }) {
  const { control, register } = useFormContext<QuestionValues>();
  const [kind, ownBands] = useWatch({ control, name: ['kind', 'ownBands'] });
  return (
    <Section title="점수 계산" description="총점은 기본 점수와 기준별 점수의 합에서 분량 감점을 뺀 값입니다.">
      <div className="grid gap-5">
        <Field label="기본 점수" hint="백지 답안이나 논제와 무관한 답안은 기본 점수 없이 0점입니다.">
          <Input
            inputMode="numeric"
            placeholder={String(defaultBaseOf(kind, essayBase))}
            className="w-28"
            {...register('baseScore')}
          />
        </Field>
        {kind !== 'short' && (
          <Checkbox
            label="이 문제만의 분량 감점 기준 사용"
            hint={`기본 감점은 모자란 분량이 ${defaultBands('short')}이고, 넘친 분량이 ${defaultBands('long')}입니다.`}
            {...register('ownBands')}
          />
        )}
        {kind !== 'short' && ownBands && <BandFields />}
      </div>
    </Section>
  );
}

function BandFields() {
  const { register } = useFormContext<QuestionValues>();
  const { fields, append, remove } = useFieldArray<QuestionValues, 'bands'>({ name: 'bands' });
  return (
    <RowList
      noun="감점 구간"
      rows={fields}
      max={MAX_BANDS}
      onAdd={() => append({ side: 'short', percent: '', penalty: '' })}
      onRemove={remove}
    >
      {(index) => (
        <div className="grid grid-cols-2 gap-3 pr-11 sm:grid-cols-3">
          <Field label="분량이" className="max-sm:col-span-2">
            <Select {...register(`bands.${index}.side`)}>
              <option value="short">모자랄 때</option>
              <option value="long">넘칠 때</option>
            </Select>
          </Field>
          <Field label="비율(% 초과)">
            <Input inputMode="decimal" {...register(`bands.${index}.percent`)} />
          </Field>
          <Field label="감점(점)">
            <Input inputMode="decimal" {...register(`bands.${index}.penalty`)} />
          </Field>
        </div>
      )}
    </RowList>
  );
}
