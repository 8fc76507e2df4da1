import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../ui/button.tsx';

interface RowListProps {
  /** What one row is, such as 제시문. */
  noun: string;
  rows: readonly { id: string }[];
  /** How many rows must stay. */
  min?: number;
  max: number;
  onAdd: () => void;
  onRemove: (index: number) => void;
  children: (index: number) => ReactNode;
}

/** Numbered groups of fields that can be added and removed. */
export function RowList({ noun, rows, min = 1, max, onAdd, onRemove, children }: RowListProps) {
  return (
    <div className="space-y-4">
      {rows.map(({ id }, index) => (
        <fieldset key={id} aria-label={`${noun} ${index + 1}`} className="relative min-w-0 border-t pt-4">
          {children(index)}
          <IconButton
            icon={Trash2}
            label={`${noun} ${index + 1} 삭제`}
            className="absolute top-11 right-0"
            disabled={rows.length <= min}
            onClick={() => onRemove(index)}
          />
        </fieldset>
      ))}
      <Button variant="secondary" icon={Plus} disabled={rows.length >= max} onClick={onAdd}>
        {noun} 추가
      </Button>
    </div>
  );
}
