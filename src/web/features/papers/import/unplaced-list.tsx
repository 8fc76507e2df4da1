import type { ReactNode } from 'react';
import type { UnplacedText } from '../../../../contract/paper-draft.ts';

interface UnplacedListProps {
  runs: UnplacedText[];
  /** What the teacher can do about them. */
  advice: string;
  open?: boolean;
  actionsFor?: (text: string) => ReactNode;
}

/** The lines of a file that went into no field, and so will not be saved. */
export function UnplacedList({ runs, advice, open, actionsFor }: UnplacedListProps) {
  if (runs.length === 0) return null;
  const rows = runs.map((run, id) => ({ ...run, id }));
  return (
    <details open={open} className="card text-sm">
      <summary className="cursor-pointer rounded-xl px-4 py-3 font-medium">
        어디에도 넣지 않은 글 {runs.length}곳 <span className="font-normal text-ink-muted">· 저장되지 않습니다</span>
      </summary>
      <div className="border-t px-4 py-3">
        <p className="text-ink-muted">{advice}</p>
        <ul aria-label="어디에도 넣지 않은 글" className="divide-y">
          {rows.map(({ id, place, text }) => (
            <li key={id} className="space-y-1 py-3 last:pb-0">
              <p className="text-ink-muted text-xs">{place}</p>
              <p className="wrap-anywhere line-clamp-6 whitespace-pre-line">{text.replace(/<\/?u>/g, '')}</p>
              {actionsFor && <div className="flex flex-wrap gap-2 pt-1">{actionsFor(text)}</div>}
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}
