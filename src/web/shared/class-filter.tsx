import { useApi } from '../api/queries.ts';
import { formatNumber } from '../ui/format.ts';
import { Select } from '../ui/input.tsx';
import { useTeaches } from './policy.ts';

export const useClasses = () => useApi('GET /classes', undefined, { enabled: useTeaches() }).data?.items ?? [];

interface ClassFilterProps {
  /** Empty for every class. */
  value: string;
  onChange: (name: string) => void;
  className?: string;
}

/** Narrows a list of students to one class. An academy with no classes sees nothing. */
export function ClassFilter({ value, onChange, className }: ClassFilterProps) {
  const classes = useClasses();
  if (classes.length === 0 && !value) return null;
  return (
    <Select aria-label="반" className={className} value={value} onChange={(event) => onChange(event.target.value)}>
      <option value="">모든 반</option>
      {classes.map(({ name, students }) => (
        <option key={name} value={name}>
          {name} ({formatNumber(students)}명)
        </option>
      ))}
      {value && !classes.some(({ name }) => name === value) && <option value={value}>{value}</option>}
    </Select>
  );
}
