import type { ImportWarning } from '../../../../contract/paper-draft.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';

interface WarningListProps {
  warnings: ImportWarning[];
  /** What takes the teacher to a place, if it can be found. */
  goTo?: (place: string) => (() => void) | undefined;
}

export function WarningList({ warnings, goTo }: WarningListProps) {
  if (warnings.length === 0) return null;
  return (
    <Alert tone="warning" title={`확인할 것이 ${warnings.length}가지 있습니다.`}>
      <ul aria-label="확인할 곳" className="max-h-72 divide-y divide-ink/10 overflow-y-auto">
        {warnings.map(({ message, place, other_places: others = [] }) => (
          <li key={`${message} ${place}`} className="py-2 pr-1">
            <p className="text-ink">{message}</p>
            <PlaceRow place={place} goTo={goTo} />
            {others.length > 0 && (
              <details>
                <summary className="cursor-pointer py-1">그 밖의 {others.length}곳</summary>
                {[...new Set(others)].map((other) => (
                  <PlaceRow key={other} place={other} goTo={goTo} />
                ))}
              </details>
            )}
          </li>
        ))}
      </ul>
    </Alert>
  );
}

function PlaceRow({ place, goTo }: { place: string; goTo: WarningListProps['goTo'] }) {
  const go = goTo?.(place);
  return (
    <div className="flex items-center gap-3 py-0.5">
      <p className="min-w-0 flex-1">{place}</p>
      {go && (
        <Button variant="secondary" size="sm" aria-label={`이동: ${place}`} onClick={go}>
          이동
        </Button>
      )}
    </div>
  );
}
