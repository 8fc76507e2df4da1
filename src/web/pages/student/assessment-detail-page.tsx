import { useMutation } from '@tanstack/react-query';
import { useParams } from 'react-router';
import { MESSAGES } from '../../../contract/messages.ts';
import { errorMessage, hasStatus } from '../../api/errors.ts';
import { useStudentApi } from '../../api/queries.ts';
import { AnswerDialog } from '../../features/answering/answer-dialog.tsx';
import { openAttempt } from '../../features/answering/attempt-calls.ts';
import { RewriteFrameContext } from '../../features/answering/reading-frame.ts';
import { AssessmentOverview, NotParticipant } from '../../features/practice/assessment-overview.tsx';
import { FeedbackFrame } from '../../features/rewriting/feedback-frame.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { toast } from '../../ui/toast.tsx';

const LOAD_FAILED = '평가 정보를 불러오는데 실패했습니다.';

export function StudentAssessmentDetailPage() {
  const { assessmentId = '' } = useParams();
  const query = useStudentApi('GET /assessments/:id', { params: { id: assessmentId } });
  const open = useMutation({
    mutationFn: () => openAttempt(assessmentId),
    onSuccess: (attempt) => attempt.has_submitted && toast.info('이미 제출된 평가', MESSAGES.alreadySubmitted),
    onError: (error) => toast.destructive('오류 발생', errorMessage(error, LOAD_FAILED)),
  });

  if (!query.data && hasStatus(query.error, 403)) return <NotParticipant />;
  return (
    <RewriteFrameContext value={FeedbackFrame}>
      <QueryView query={query} errorMessage={LOAD_FAILED} back="/student/assessments">
        {(assessment) => (
          <AssessmentOverview assessment={assessment} starting={open.isPending} onStart={() => open.mutate()} />
        )}
      </QueryView>
      {open.data?.id === Number(assessmentId) && <AnswerDialog attempt={open.data} onClose={open.reset} />}
    </RewriteFrameContext>
  );
}
