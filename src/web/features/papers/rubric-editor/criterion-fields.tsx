import { useFieldArray, useWatch } from 'react-hook-form';
import { LIMITS } from '../../../../contract/limits.ts';
import { proposeCriterionKind } from '../../../../contract/propose-rubric.ts';
import { CRITERION_CHECKS, CRITERION_KINDS } from '../../../shared/paper/rubric-words.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Field } from '../../../ui/field.tsx';
import { Input, Select, Textarea } from '../../../ui/input.tsx';
import { Options } from './options.tsx';
import { RowList } from './row-list.tsx';
import { useRowRemoval } from './use-row-removal.ts';
import { type RubricPlace, useRubricForm } from './use-rubric-form.ts';
import { type CriterionRow, isFilled, newCriterion } from './values.ts';

interface CriterionFieldsProps extends RubricPlace {
  passageKeys: readonly string[];
  /** How many rows must stay. */
  min?: number;
}

export function CriterionFields({ prefix, passageKeys, min = 0 }: CriterionFieldsProps) {
  const { control, getValues, at } = useRubricForm(prefix);
  const { fields, append, remove } = useFieldArray({ control, name: `${at}criteria` });
  const removeRow = useRowRemoval('채점 기준', (index) => getValues(`${at}criteria.${index}.description`), remove);
  return (
    <RowList
      noun="채점 기준"
      rows={fields}
      min={min}
      max={LIMITS.criteriaPerQuestion}
      onAdd={() => append(newCriterion(), { focusName: `${at}criteria.${fields.length}.title` })}
      onRemove={removeRow}
    >
      {(index) => <CriterionBoxes prefix={prefix} passageKeys={passageKeys} index={index} />}
    </RowList>
  );
}

function howItIsMarked({ kind, check, zeroes }: CriterionRow): string | undefined {
  if (kind === 'content') return undefined;
  if (check === 'length') return '분량은 분량 감점으로 따로 계산하므로 이 기준으로는 다시 깎지 않습니다.';
  const judge = check ? '' : 'AI 채점이나 선생님이 판정합니다. ';
  if (kind === 'writing') return check ? undefined : `${judge}판정이 없으면 내용 점수와 같은 비율로 줍니다.`;
  if (zeroes) return `${judge}이 기준을 어긴 답안은 전체가 0점입니다.`;
  return `${judge}어기면 최대 감점만큼, 일부 어기면 그 절반을 깎습니다. 비워 두면 기준별 점수 만점의 10%입니다.`;
}

function CriterionBoxes({ prefix, passageKeys, index }: CriterionFieldsProps & { index: number }) {
  const { control, register, getValues, setValue, at } = useRubricForm(prefix);
  const name = `${at}criteria.${index}` as const;
  const row = useWatch({ control, name });
  if (!row) return null;
  const isDeduction = row.kind === 'deduction';
  const note = howItIsMarked(row);

  const typed = {
    onChange() {
      if (!getValues(`${name}.followsWording`)) return;
      const { kind, check, zeroes } = proposeCriterionKind(getValues(name), passageKeys);
      setValue(`${name}.kind`, kind);
      setValue(`${name}.check`, check ?? '');
      setValue(`${name}.zeroes`, zeroes);
    },
  };
  const chosen = { onChange: () => setValue(`${name}.followsWording`, false) };

  return (
    <div className="grid gap-3">
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-[1fr_8rem_6rem] sm:pr-11">
        <Field label="기준 제목" className="max-sm:col-span-2 max-sm:pr-11">
          <Input maxLength={LIMITS.titleCharacters} {...register(`${name}.title`, typed)} />
        </Field>
        <Field label="기준 종류">
          <Select {...register(`${name}.kind`, chosen)}>
            <Options labels={CRITERION_KINDS} />
          </Select>
        </Field>
        <Field label={isDeduction ? '최대 감점' : '배점'}>
          <Input inputMode="decimal" placeholder={isDeduction ? '10%' : '균등'} {...register(`${name}.points`)} />
        </Field>
      </div>
      <Field label="기준 설명">
        <Textarea
          rows={2}
          className="field-sizing-content min-h-18"
          placeholder="이 기준으로 답안에서 무엇을 보는지 적어주세요."
          {...register(`${name}.description`, typed)}
        />
        {isFilled(row.title) && !isFilled(row.description) && (
          <p className="text-warning text-xs">설명을 채워야 이 기준이 저장됩니다.</p>
        )}
        {!isFilled(row.title) && isFilled(row.description) && (
          <p className="text-ink-muted text-xs">제목을 비워 두면 ‘기준 {index + 1}’ 이름으로 저장됩니다.</p>
        )}
      </Field>
      {row.kind !== 'content' && (
        <div className="flex flex-wrap items-end gap-x-5 gap-y-2">
          <Field label="자동으로 확인할 것" className="w-52">
            <Select {...register(`${name}.check`, chosen)}>
              <option value="">없음</option>
              <Options labels={CRITERION_CHECKS} />
            </Select>
          </Field>
          {isDeduction && <Checkbox label="어기면 0점 처리" className="pb-2" {...register(`${name}.zeroes`, chosen)} />}
          {note && <p className="w-full text-ink-muted text-xs">{note}</p>}
        </div>
      )}
    </div>
  );
}
