import { monthPeriod, type Period } from '../../../contract/calls/parents.ts';
import { Input } from '../../ui/input.tsx';
import { Segmented } from '../../ui/segmented.tsx';

const MONTHS = [
  { value: '1', label: '지난달' },
  { value: '0', label: '이번 달' },
];

export function PeriodFields({ period, onChange }: { period: Period; onChange: (period: Period) => void }) {
  const month = MONTHS.find(({ value }) => {
    const { first_day, last_day } = monthPeriod(Number(value));
    return first_day === period.first_day && last_day === period.last_day;
  });
  const day = (name: keyof Period, label: string) => (
    <Input
      type="date"
      aria-label={label}
      value={period[name]}
      onChange={({ target }) => onChange({ ...period, [name]: target.value })}
    />
  );
  return (
    <>
      <Segmented
        label="기간"
        options={MONTHS}
        value={month?.value ?? ''}
        onChange={(value) => onChange(monthPeriod(Number(value)))}
      />
      <div className="flex min-w-0 items-center gap-1.5">
        {day('first_day', '시작일')}~{day('last_day', '종료일')}
      </div>
    </>
  );
}
