import type { ReactNode } from 'react';

/** A part of a 첨삭지 under its ruled heading, which stays on the page of what follows it. */
export function Part({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <div className="mt-4">
      <div className="mb-1.5 flex break-inside-avoid break-after-avoid items-baseline justify-between gap-4 border-ink border-b pb-1">
        <h3 className="font-bold text-[10pt]">{title}</h3>
        {aside}
      </div>
      {children}
    </div>
  );
}
