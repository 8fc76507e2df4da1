import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect } from 'react';
import { IconButton } from './button.tsx';
import { formatNumber } from './format.ts';

interface PaginationProps {
  skip: number;
  limit: number;
  total: number;
  onChange: (skip: number) => void;
}

/** Previous and next for a list reply. Renders nothing when one page holds everything. */
export function Pagination({ skip, limit, total, onChange }: PaginationProps) {
  const pages = Math.max(1, Math.ceil(total / limit));
  const lastSkip = (pages - 1) * limit;

  // Deleting the last row of the last page would otherwise leave an empty list on show.
  useEffect(() => {
    if (skip > 0 && skip >= total) onChange(lastSkip);
  }, [skip, total, lastSkip, onChange]);

  if (pages === 1) return null;
  return (
    <nav aria-label="페이지 이동" className="mt-4 flex items-center justify-between gap-3 text-ink-muted text-sm">
      <p aria-live="polite">
        전체 {formatNumber(total)}건 중 {formatNumber(skip + 1)}~{formatNumber(Math.min(total, skip + limit))}
      </p>
      <div className="flex shrink-0 items-center gap-3">
        <IconButton
          icon={ChevronLeft}
          label="이전 페이지"
          variant="secondary"
          disabled={skip === 0}
          onClick={() => onChange(Math.max(0, skip - limit))}
        />
        {Math.floor(skip / limit) + 1} / {pages}
        <IconButton
          icon={ChevronRight}
          label="다음 페이지"
          variant="secondary"
          disabled={skip >= lastSkip}
          onClick={() => onChange(skip + limit)}
        />
      </div>
    </nav>
  );
}
