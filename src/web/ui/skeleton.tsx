import { clsx } from 'clsx';

/** A grey block in the place of content that is loading. Size it with `className`. */
export function Skeleton({ className }: { className?: string }) {
  return <div aria-hidden className={clsx('skeleton', className)} />;
}

const ROW_WIDTHS = ['w-2/5', 'w-3/5', 'w-1/2', 'w-1/3', 'w-5/12'];

/** A card of placeholder rows for a list that is loading. */
export function SkeletonRows({ rows = 4 }: { rows?: 3 | 4 | 5 }) {
  return (
    <div role="status" aria-label="불러오는 중" className="card divide-y">
      {ROW_WIDTHS.slice(0, rows).map((width) => (
        <div key={width} className="flex items-center gap-6 px-5 py-4">
          <div className="flex-1 space-y-2">
            <Skeleton className={width} />
            <Skeleton className="h-3 w-1/4" />
          </div>
          <Skeleton className="h-6 w-16" />
        </div>
      ))}
    </div>
  );
}
