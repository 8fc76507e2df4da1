import { ListChecks } from 'lucide-react';
import { useParams } from 'react-router';
import { PrintLink } from '../../features/printing/print-link.tsx';
import { PaperButton } from '../../features/submissions/paper-button.tsx';
import { resultsTitle, SubmissionBadge, SubmissionOverview } from '../../features/submissions/submission-overview.tsx';
import { useOwnSubmission } from '../../features/submissions/use-submission.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function StudentSubmissionPage() {
  const { submissionId = '' } = useParams();
  const { submission: query, reviews, provisionalIds } = useOwnSubmission(submissionId);
  const here = `/student/submissions/${submissionId}`;
  return (
    <QueryView query={query} back="/student/submissions">
      {(submission) => (
        <>
          <PageHeader
            title="제출 결과"
            description={submission.assessment_title}
            back={{ to: '/student/submissions', label: '제출 기록' }}
            badge={<SubmissionBadge submission={submission} provisionalIds={provisionalIds} />}
            actions={
              <>
                <PaperButton submission={submission} reviews={reviews.data?.items} />
                {submission.answers.some(({ released }) => released) && (
                  <PrintLink of="submissions" id={submission.id} />
                )}
                <ButtonLink to={`${here}/results`} icon={ListChecks}>
                  {resultsTitle(submission)} 보기
                </ButtonLink>
              </>
            }
          />
          <SubmissionOverview
            submission={submission}
            provisionalIds={provisionalIds}
            answerHref={(id) => `${here}/answers/${id}`}
          />
        </>
      )}
    </QueryView>
  );
}
