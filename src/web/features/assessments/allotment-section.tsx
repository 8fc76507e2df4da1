import { Split } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { Allotment } from '../../../contract/calls/allotment.ts';
import type { Assessment } from '../../../contract/calls/assessments.ts';
import { useAllRows } from '../../api/all-rows.ts';
import { useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { AllotmentDialog } from './allotment-dialog.tsx';

const REFRESH_MS = 15_000;

type Holder = Allotment['holders'][number];

const columnsFor = (assessmentId: number): Column<Holder>[] => [
  {
    header: '담당',
    cell: ({ marker_id, name }) =>
      marker_id === null ? (
        '담당 없음'
      ) : (
        <Link to={`/evaluations?assessment=${assessmentId}&holder=${marker_id}`} className="link">
          {name}
        </Link>
      ),
  },
  { header: '첨삭 대기', align: 'right', cell: ({ waiting }) => `${waiting}건` },
  { header: '승인 대기', align: 'right', cell: ({ handed_in }) => `${handed_in}건` },
  { header: '수정 완료', align: 'right', cell: ({ approved }) => `${approved}건` },
];

/** Who marks which of an assessment's answers. An academy with one teacher sees nothing. */
export function AllotmentSection({ assessment }: { assessment: Assessment }) {
  const { id } = assessment;
  const staff = useAllRows('GET /users', { role: 'teacher' }).data ?? [];
  const isShared = staff.length > 1;
  const query = useApi(
    'GET /assessments/:id/allotment',
    { params: { id } },
    { enabled: isShared, refetchInterval: REFRESH_MS },
  );
  const [isEditing, setEditing] = useState(false);
  if (!isShared) return null;
  const markers = staff.filter((member) => query.data?.shares.some(({ marker_id }) => marker_id === member.id));
  return (
    <Section
      title="첨삭 배정"
      description={
        markers.length > 0
          ? `담당: ${markers.map(({ name }) => name).join(', ')}. 나중에 제출되는 답안도 같은 방법으로 나눕니다.`
          : '답안을 문제별, 반별로 또는 고르게 나누어 맡깁니다. 조교는 맡은 답안만 봅니다.'
      }
      actions={
        <Button variant="secondary" icon={Split} disabled={!query.data} onClick={() => setEditing(true)}>
          첨삭 나누기
        </Button>
      }
    >
      <QueryView query={query} errorMessage="첨삭 배정을 불러오지 못했습니다." back={false}>
        {(allotment) => (
          <>
            {allotment.holders.some(({ marker_id }) => marker_id !== null) && (
              <DataTable
                label="담당별 답안 수"
                columns={columnsFor(id)}
                rows={allotment.holders}
                rowKey={({ marker_id }) => marker_id ?? 0}
              />
            )}
            {isEditing && (
              <AllotmentDialog
                assessment={assessment}
                allotment={allotment}
                staff={staff}
                onClose={() => setEditing(false)}
              />
            )}
          </>
        )}
      </QueryView>
    </Section>
  );
}
