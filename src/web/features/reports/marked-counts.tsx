import { keepPreviousData } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { Reply } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { IconButton } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { formatNumber } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';

const COLUMNS: Column<Reply<'GET /reports/marked'>['items'][number]>[] = [
  { header: '이름', cell: ({ name }) => name },
  { header: '첨삭', align: 'right', cell: ({ marked }) => `${formatNumber(marked)}건` },
  { header: '다른 사람의 첨삭 승인', align: 'right', cell: ({ checked }) => `${formatNumber(checked)}건` },
];

function monthsAfter(month: string, months: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + months);
  return date.toISOString().slice(0, 7);
}

/** Answers marked by person and month, which pay is based on. Only an owner sees the others'. */
export function MarkedCounts({ className }: { className?: string }) {
  const [chosen, setChosen] = useState<string>();
  const query = useApi('GET /reports/marked', { query: { month: chosen } }, { placeholderData: keepPreviousData });
  const month = query.data?.month;
  return (
    <Section
      title="월별 첨삭 건수"
      description="답안 하나는 한 사람에게 한 번, 처음 마친 달에 셉니다."
      className={className}
      actions={
        month && (
          <div className="flex items-center gap-1">
            <IconButton
              size="sm"
              icon={ChevronLeft}
              label="이전 달"
              onClick={() => setChosen(monthsAfter(month, -1))}
            />
            <span aria-live="polite" className="font-medium tabular-nums">
              {month.slice(0, 4)}년 {Number(month.slice(5))}월
            </span>
            <IconButton
              size="sm"
              icon={ChevronRight}
              label="다음 달"
              onClick={() => setChosen(monthsAfter(month, 1))}
            />
          </div>
        )
      }
    >
      <QueryView query={query} errorMessage="첨삭 건수를 불러오지 못했습니다." back={false}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="text-ink-muted text-sm">이 달에 마친 첨삭이 없습니다.</p>
          ) : (
            <DataTable label="월별 첨삭 건수" columns={COLUMNS} rows={items} rowKey={({ marker_id }) => marker_id} />
          )
        }
      </QueryView>
    </Section>
  );
}
