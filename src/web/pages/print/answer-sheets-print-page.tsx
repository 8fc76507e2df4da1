import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useParams } from 'react-router';
import { api, type Reply } from '../../api/client.ts';
import type { ApiError } from '../../api/errors.ts';
import { PrintFrame } from '../../features/printing/print-frame.tsx';
import { AnswerSheetPages, type SheetOptions } from '../../features/scans/answer-sheet-pages.tsx';
import { SheetOptionFields } from '../../features/scans/sheet-options.tsx';
import { Pagination } from '../../ui/pagination.tsx';
import { QueryView } from '../../ui/query-view.tsx';

const CALL = 'POST /assessments/:id/answer-sheets';

export function AnswerSheetsPrintPage() {
  const { assessmentId: id = '' } = useParams();
  const [skip, setSkip] = useState(0);
  const [options, setOptions] = useState<SheetOptions>({
    whose: 'all',
    spares: 0,
    workedStyle: 'ruled',
    twoSided: false,
  });
  // Asking again changes nothing, so it is fetched like any read.
  const query = useQuery<Reply<typeof CALL>, ApiError>({
    queryKey: [CALL, id, skip],
    queryFn: () => api(CALL, { params: { id }, query: { skip } }),
  });
  const { data } = query;
  return (
    <PrintFrame title={data ? `${data.title} 답안지` : '답안지'} back={`/assessments/${id}`} ready={Boolean(data)}>
      <QueryView query={query} back={false}>
        {(sheets) => (
          <>
            <div className="mx-auto mb-4 max-w-[210mm] space-y-3 print:hidden">
              <SheetOptionFields
                sheets={sheets}
                options={options}
                onChange={(changed) => setOptions({ ...options, ...changed })}
              />
              <p className="text-ink-muted text-sm">
                A4 용지에 인쇄하세요. QR 코드가 학생마다 다르므로, 모자라면 복사하지 말고 예비 답안지를 쓰세요.
              </p>
              <Pagination
                {...sheets}
                onChange={(next) => {
                  setSkip(next);
                  setOptions({ ...options, whose: 'all' });
                }}
              />
            </div>
            <AnswerSheetPages sheets={sheets} options={options} />
          </>
        )}
      </QueryView>
    </PrintFrame>
  );
}
