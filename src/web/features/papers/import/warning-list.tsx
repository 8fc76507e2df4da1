import { useMemo } from 'react';
import { useFormContext } from 'react-hook-form';
import type { ImportWarning } from '../../../../contract/paper-draft.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { toast } from '../../../ui/toast.tsx';
import { findPlace, type Place } from './find-place.ts';
import type { PaperValues } from './values.ts';

interface WarningListProps {
  warnings: ImportWarning[];
  source: string;
  onGo: (place: Place) => void;
}

export function WarningList({ warnings, source, onGo }: WarningListProps) {
  const { getValues } = useFormContext<PaperValues>();
  const rows = useMemo(
    () => warnings.map((warning, id) => ({ ...warning, id, found: findPlace(warning.place, getValues(), source) })),
    [warnings, source, getValues],
  );
  if (rows.length === 0) return null;

  /** Looks afresh, since the text may have been edited. */
  function go(words: string) {
    const place = findPlace(words, getValues(), source);
    if (place) onGo(place);
    else toast.success('이미 고쳤거나 삭제한 부분입니다.');
  }

  return (
    <Alert tone="warning" title={`확인할 곳이 ${rows.length}개 있습니다.`}>
      <ul aria-label="확인할 곳" className="max-h-56 divide-y divide-ink/10 overflow-y-auto">
        {rows.map(({ id, place, message, found }) => (
          <li key={id} className="flex items-center gap-3 py-2 pr-1">
            <div className="min-w-0 flex-1">
              <p className="font-medium text-ink">{place}</p>
              <p>{message}</p>
            </div>
            {found && (
              <Button variant="secondary" size="sm" aria-label={`이동: ${place}`} onClick={() => go(place)}>
                이동
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Alert>
  );
}
