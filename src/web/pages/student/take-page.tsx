import { useParams } from 'react-router';
import { byRole } from '../../../contract/by-role.ts';
import { AttemptForStudent } from '../../features/answering/attempt-for-student.tsx';
import { OwnAttempt } from '../../features/answering/own-attempt.tsx';
import { RewriteFrameContext } from '../../features/answering/reading-frame.ts';
import { FeedbackFrame } from '../../features/rewriting/feedback-frame.tsx';
import { useCurrentUser } from '../../shared/session.ts';

export function TakePage() {
  const { assessmentId = '' } = useParams();
  const Attempt = byRole(useCurrentUser(), {
    student: OwnAttempt,
    owner: AttemptForStudent,
    teacher: AttemptForStudent,
    assistant: AttemptForStudent,
  });
  return (
    <RewriteFrameContext value={FeedbackFrame}>
      <Attempt key={assessmentId} assessmentId={assessmentId} />
    </RewriteFrameContext>
  );
}
