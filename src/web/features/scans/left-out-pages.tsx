import { useState } from 'react';
import type { LeftOut, Scans } from '../../../contract/calls/scans.ts';
import { Button } from '../../ui/button.tsx';
import { isLeftOut } from './arrange.ts';
import { PageImage } from './page-image.tsx';
import { describeSource, LEFT_OUT } from './page-words.ts';

/** Nothing is dropped unseen: faint pencil can pass for a blank page. */
export function LeftOutPages({ scans, onOpen }: { scans: Scans; onOpen: (pageId: number) => void }) {
  const [isOpen, setOpen] = useState(false);
  const pages = scans.pages.filter(isLeftOut);
  if (pages.length === 0) return null;
  const counts = Object.entries(LEFT_OUT).flatMap(([status, label]) => {
    const count = pages.filter((page) => page.status === status).length;
    return count > 0 ? `${label} ${count}` : [];
  });
  return (
    <details className="card p-4 sm:px-6" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="cursor-pointer">
        <span className="font-semibold">제출에서 뺀 {pages.length}쪽</span>{' '}
        <span className="text-ink-muted text-sm">{counts.join(' · ')}</span>
      </summary>
      {isOpen && (
        <ul className="mt-4 grid grid-cols-2 gap-4 text-xs sm:grid-cols-4 xl:grid-cols-6">
          {pages.map((page) => {
            const source = describeSource(scans, page);
            return page.status === 'foreign' ? (
              <li key={page.id} className="rounded-lg border border-dashed p-3 text-ink-soft">
                {source}: 다른 평가의 답안지여서 보관하지 않았습니다.
              </li>
            ) : (
              <li key={page.id} className="space-y-1">
                <PageImage page={page} caption={source} />
                <p className="text-ink-muted">{LEFT_OUT[page.status as LeftOut]}</p>
                <Button
                  variant="secondary"
                  size="sm"
                  aria-label={`${source} 다시 넣기`}
                  onClick={() => onOpen(page.id)}
                >
                  다시 넣기
                </Button>
              </li>
            );
          })}
        </ul>
      )}
    </details>
  );
}
