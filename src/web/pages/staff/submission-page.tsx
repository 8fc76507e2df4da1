import { useParams } from 'react-router';
import { PrintLink } from '../../features/printing/print-link.tsx';
import { PaperButton } from '../../features/submissions/paper-button.tsx';
import { SubmissionBadge, SubmissionOverview } from '../../features/submissions/submission-overview.tsx';
import { useSubmission } from '../../features/submissions/use-submission.ts';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function SubmissionPage() {
  const { submissionId = '' } = useParams();
  const { submission: query, provisionalIds } = useSubmission(submissionId);
  return (
    <QueryView query={query}>
      {(submission) => (
        <>
          <PageHeader
            title="제출 결과"
            description={submission.assessment_title}
            back={
              submission.is_practice
                ? { to: `/student/${submission.user_id}`, label: '학생 정보' }
                : { to: `/assessments/${submission.assessment_id}`, label: '평가 현황' }
            }
            badge={<SubmissionBadge submission={submission} provisionalIds={provisionalIds} />}
            actions={
              <>
                <PaperButton submission={submission} />
                <PrintLink of="submissions" id={submission.id} />
              </>
            }
          />
          <SubmissionOverview
            submission={submission}
            provisionalIds={provisionalIds}
            answerHref={(id) => `/submissions/${submissionId}/answer/${id}`}
          />
        </>
      )}
    </QueryView>
  );
}
