import { useFormContext } from 'react-hook-form';
import { Field } from '../../../ui/field.tsx';
import { Input, Select } from '../../../ui/input.tsx';

/** `prefix` is the question's place in a form that holds several. */
export function LengthBoxes({ prefix = '' }: { prefix?: string }) {
  const { register } = useFormContext();
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
      <Field label="최소 분량(자)">
        <Input inputMode="numeric" placeholder="제한 없음" {...register(`${prefix}min`)} />
      </Field>
      <Field label="최대 분량(자)">
        <Input inputMode="numeric" placeholder="제한 없음" {...register(`${prefix}max`)} />
      </Field>
      <Field label="띄어쓰기">
        <Select {...register(`${prefix}spaces`)}>
          <option>포함</option>
          <option>제외</option>
        </Select>
      </Field>
      <PointsBox prefix={prefix} />
    </div>
  );
}

export function PointsBox({ prefix = '', className }: { prefix?: string; className?: string }) {
  const { register } = useFormContext();
  return (
    <Field label="문제 배점" className={className}>
      <Input inputMode="decimal" placeholder="균등" {...register(`${prefix}points`)} />
    </Field>
  );
}
