import type { AnswerSheets } from '../../../contract/calls/scans.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/input.tsx';
import type { SheetOptions } from './answer-sheet-pages.tsx';
import { describeStudent } from './arrange.ts';

const SPARE_COUNTS = [0, 1, 2, 5, 10, 20, 50];

interface SheetOptionFieldsProps {
  sheets: AnswerSheets;
  options: SheetOptions;
  onChange: (changed: Partial<SheetOptions>) => void;
}

export function SheetOptionFields({ sheets, options, onChange }: SheetOptionFieldsProps) {
  function chooseWhose(value: string) {
    if (value === 'spares') onChange({ whose: value, spares: options.spares || 1 });
    else onChange({ whose: value === 'all' ? value : Number(value) });
  }
  return (
    <div className="flex flex-wrap items-end gap-x-4 gap-y-3">
      <Field label="학생" className="w-56">
        <Select value={options.whose} onChange={({ target }) => chooseWhose(target.value)}>
          <option value="all">모두 ({sheets.items.length}명)</option>
          <option value="spares">예비 답안지만</option>
          {sheets.items.map((student) => (
            <option key={student.id} value={student.id}>
              {describeStudent(student)}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="이름 없는 예비 답안지">
        <Select value={options.spares} onChange={({ target }) => onChange({ spares: Number(target.value) })}>
          {SPARE_COUNTS.map((count) => (
            <option key={count} value={count}>
              {count === 0 ? '없음' : `종류마다 ${count}장`}
            </option>
          ))}
        </Select>
      </Field>
      {sheets.questions.some(({ kind }) => kind === 'worked') && (
        <Field label="수리논술 답안지">
          <Select
            value={options.workedStyle}
            onChange={({ target }) => onChange({ workedStyle: target.value === 'blank' ? 'blank' : 'ruled' })}
          >
            <option value="ruled">줄 있음</option>
            <option value="blank">줄 없음</option>
          </Select>
        </Field>
      )}
      <Checkbox
        label="양면 인쇄"
        hint="한 장에 두 학생이 찍히지 않게 빈 면을 넣습니다."
        checked={options.twoSided}
        onChange={({ target }) => onChange({ twoSided: target.checked })}
      />
    </div>
  );
}
