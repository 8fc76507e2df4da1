import { useParams } from 'react-router';
import { ResultTabs } from '../../features/results/result-tabs.tsx';
import { RewriteActions } from '../../features/rewriting/rewrite-actions.tsx';
import { resultsTitle, SubmissionBadge } from '../../features/submissions/submission-overview.tsx';
import { useOwnSubmission } from '../../features/submissions/use-submission.ts';
import { OwnLateAnswers } from '../../shared/late-answers/own-late-answers.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';

export function ResultsPage() {
  const { submissionId = '' } = useParams();
  const { submission: query, reviews, provisionalIds } = useOwnSubmission(submissionId);
  return (
    <QueryView query={query} back="/student/submissions">
      {(submission) => (
        <>
          <PageHeader
            title={resultsTitle(submission)}
            description={`${submission.exam_paper_title} · ${formatDateTime(submission.submitted_at)} 제출`}
            back={{ to: `/student/submissions/${submissionId}`, label: '제출 결과' }}
            badge={<SubmissionBadge submission={submission} provisionalIds={provisionalIds} />}
          />
          <OwnLateAnswers
            assessmentId={submission.assessment_id}
            isPractice={submission.is_practice}
            className="mb-4"
          />
          {reviews.isFetched ? (
            <ResultTabs
              key={submission.id}
              submission={submission}
              reviews={reviews}
              actionsFor={({ answer_id, final_score }) => (
                <RewriteActions answerId={answer_id} scored={final_score !== null} />
              )}
            />
          ) : (
            <SkeletonRows />
          )}
        </>
      )}
    </QueryView>
  );
}
