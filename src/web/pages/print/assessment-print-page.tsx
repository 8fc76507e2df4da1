import { useState } from 'react';
import { useParams } from 'react-router';
import { LIMITS } from '../../../contract/limits.ts';
import { useApi } from '../../api/queries.ts';
import { MarkingSheets } from '../../features/printing/marking-sheet.tsx';
import { PrintFrame } from '../../features/printing/print-frame.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { Segmented } from '../../ui/segmented.tsx';

const STATUSES = [
  { value: 'approved', label: '수정 완료한 답안만' },
  { value: 'all', label: '모든 답안' },
] as const;
type Status = (typeof STATUSES)[number]['value'];

const NOTHING = { approved: '수정 완료한 답안이 없습니다', all: '제출된 답안이 없습니다' };

const batchesOf = (total: number, size = LIMITS.studentsPerPrint) =>
  Array.from({ length: Math.ceil(total / size) }, (_, batch) => ({
    value: String(batch * size),
    label: `${batch * size + 1}~${Math.min(total, (batch + 1) * size)}`,
  }));

export function AssessmentPrintPage() {
  const { assessmentId = '' } = useParams();
  const [{ status, skip }, choose] = useState({ status: 'approved' as Status, skip: '0' });
  const query = useApi(
    'GET /print/assessments/:id',
    { params: { id: assessmentId }, query: { status, skip } },
    { gcTime: 0 },
  );
  const total = query.data?.total ?? 0;
  const batches = batchesOf(total);
  return (
    <PrintFrame
      title={query.data ? `${query.data.title} 첨삭지 (${total}명)` : '첨삭지'}
      back={`/assessments/${assessmentId}`}
      ready={total > 0}
      options={
        <>
          <Segmented
            label="인쇄할 답안"
            options={STATUSES}
            value={status}
            onChange={(status) => choose({ status, skip: '0' })}
          />
          {batches.length > 1 && (
            <Segmented
              label="인쇄할 학생"
              options={batches}
              value={skip}
              onChange={(skip) => choose({ status, skip })}
            />
          )}
        </>
      }
    >
      <QueryView query={query} back={false}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState title={NOTHING[status]} />
          ) : (
            items.map((sheets) => <MarkingSheets key={sheets.answers[0]?.submission_id} {...sheets} />)
          )
        }
      </QueryView>
    </PrintFrame>
  );
}
