import { type ReactNode, useState } from 'react';
import type { RosterEntry, RosterPreview, RosterStatus } from '../../../contract/calls/rosters.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { formatNumber } from '../../ui/format.ts';
import { Pagination } from '../../ui/pagination.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import type { Tone } from '../../ui/tone.ts';

const ROWS_PER_PAGE = 50;

const STATUSES: Record<RosterStatus, { label: string; tone: Tone }> = {
  name_differs: { label: '이름 다름', tone: 'warning' },
  class_changed: { label: '반 변경', tone: 'info' },
  new: { label: '새 학생', tone: 'success' },
  unchanged: { label: '이미 등록됨', tone: 'neutral' },
};
/** What needs a look comes first. */
const ORDER = Object.keys(STATUSES) as RosterStatus[];

function noteOf({ status, registered, class_name, lookalike }: RosterEntry): string | undefined {
  if (status === 'new' && lookalike) return `같은 이름의 ${lookalike.identity_number} 학생과 따로 등록합니다.`;
  if (status === 'name_differs') return `이 학번은 ${registered?.name} 님이 쓰고 있어 가져오지 않습니다.`;
  if (status === 'class_changed') return `${registered?.class_name ?? '반 없음'} → ${class_name}`;
}

const ENTRY_COLUMNS: Column<RosterEntry>[] = [
  { header: '이름', cell: (entry) => entry.name },
  { header: '학번', cell: (entry) => entry.identity_number },
  { header: '반', cell: (entry) => entry.class_name ?? '-' },
  {
    header: '결과',
    cell: (entry) => (
      <>
        <Badge tone={STATUSES[entry.status].tone}>{STATUSES[entry.status].label}</Badge> {noteOf(entry)}
      </>
    ),
  },
];

const PROBLEM_COLUMNS: Column<RosterPreview['problems'][number]>[] = [
  { header: '행', nowrap: true, cell: ({ row }) => `${row}행` },
  { header: '내용', primary: true, cell: ({ text }) => text },
  { header: '이유', cell: ({ reason }) => reason },
];

function PagedTable<Row>({ rows, ...table }: { label: string; columns: Column<Row>[]; rows: Row[] }) {
  const [skip, setSkip] = useState(0);
  return (
    <div className="min-w-0">
      <DataTable {...table} rows={rows.slice(skip, skip + ROWS_PER_PAGE)} rowKey={(row) => rows.indexOf(row)} />
      <Pagination skip={skip} limit={ROWS_PER_PAGE} total={rows.length} onChange={setSkip} />
    </div>
  );
}

export function RosterPreviewTables({ entries, problems, notes, children }: RosterPreview & { children: ReactNode }) {
  const [chosen, setShown] = useState<RosterStatus | 'all'>('all');
  const groups = ORDER.map((status) => ({ status, rows: entries.filter((entry) => entry.status === status) }));
  const shown = groups.some(({ status, rows }) => status === chosen && rows.length > 0) ? chosen : 'all';
  const rows = groups.flatMap(({ status, rows }) => (shown === 'all' || shown === status ? rows : []));
  const options = groups.flatMap(({ status, rows }) =>
    rows.length > 0 ? { value: status, label: STATUSES[status].label, count: rows.length } : [],
  );
  return (
    <div className="grid gap-4">
      {notes?.map((note) => (
        <Alert key={note} title={note} />
      ))}
      {children}
      {problems.length > 0 && (
        <>
          <Alert tone="warning" title={`${formatNumber(problems.length)}개 행은 가져오지 않습니다`}>
            명단을 고쳐 다시 가져와도 이미 등록한 학생이 중복되지 않습니다.
          </Alert>
          <PagedTable label="가져오지 않는 행" columns={PROBLEM_COLUMNS} rows={problems} />
        </>
      )}
      {entries.length > 0 && (
        <>
          <Segmented
            label="결과별 보기"
            className="justify-self-start"
            options={[{ value: 'all', label: '전체', count: entries.length }, ...options]}
            value={shown}
            onChange={setShown}
          />
          <PagedTable key={shown} label="명단 미리보기" columns={ENTRY_COLUMNS} rows={rows} />
        </>
      )}
    </div>
  );
}
