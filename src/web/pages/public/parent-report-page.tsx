import { useQuery } from '@tanstack/react-query';
import { Printer, Unlink } from 'lucide-react';
import { useLocation } from 'react-router';
import { api } from '../../api/client.ts';
import { hasStatus } from '../../api/errors.ts';
import { ParentSheet } from '../../features/parents/parent-sheet.tsx';
import { Button } from '../../ui/button.tsx';
import { useDocumentTitle } from '../../ui/document-title.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatDate } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';

export function ParentReportPage() {
  const code = useLocation().hash.slice(1);
  const query = useQuery({
    queryKey: ['POST /parent-report', code],
    queryFn: () => api('POST /parent-report', { body: { code } }),
  });
  useDocumentTitle('학습 리포트');
  return (
    <main className="mx-auto max-w-[210mm] not-print:py-3 sm:not-print:py-8">
      <h1 className="sr-only">학습 리포트</h1>
      {hasStatus(query.error, 404) ? (
        <EmptyState icon={Unlink} title="리포트를 열 수 없습니다" description={query.error.message} className="m-4" />
      ) : (
        <QueryView query={query} back={false}>
          {(report) => (
            <>
              <div className="mb-3 flex items-center justify-between gap-3 max-sm:px-4 print:hidden">
                <p className="text-ink-muted text-sm">{formatDate(report.expires_at)}까지 볼 수 있습니다.</p>
                <Button variant="secondary" size="sm" icon={Printer} onClick={() => window.print()}>
                  인쇄
                </Button>
              </div>
              <ParentSheet report={report} />
            </>
          )}
        </QueryView>
      )}
    </main>
  );
}
