import { useParams } from 'react-router';
import { byRole } from '../../../contract/by-role.ts';
import { useApi } from '../../api/queries.ts';
import { MarkingSheets } from '../../features/printing/marking-sheet.tsx';
import { PrintFrame } from '../../features/printing/print-frame.tsx';
import { useCurrentUser } from '../../shared/session.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function SubmissionPrintPage() {
  const { submissionId = '' } = useParams();
  const query = useApi('GET /print/submissions/:id', { params: { id: submissionId } }, { gcTime: 0 });
  const first = query.data?.answers[0];
  return (
    <PrintFrame
      title={first ? `${first.submission_user_name} 첨삭지` : '첨삭지'}
      back={`${byRole(useCurrentUser(), { student: '/student', owner: '', teacher: '', assistant: '' })}/submissions/${submissionId}`}
      ready={first !== undefined}
    >
      <QueryView query={query} back={false}>
        {(sheets) =>
          sheets.answers.length === 0 ? (
            <EmptyState
              title="아직 공개된 결과가 없습니다"
              description="선생님의 검수가 끝나면 첨삭지를 인쇄할 수 있습니다."
            />
          ) : (
            <MarkingSheets {...sheets} />
          )
        }
      </QueryView>
    </PrintFrame>
  );
}
