import { useParams } from 'react-router';
import { AttemptForStudent } from '../../features/answering/attempt-for-student.tsx';
import { OwnAttempt } from '../../features/answering/own-attempt.tsx';
import { useCurrentUser } from '../../shared/session.ts';

export function TakePage() {
  const { assessmentId = '' } = useParams();
  const Attempt = useCurrentUser().role === 'student' ? OwnAttempt : AttemptForStudent;
  return <Attempt key={assessmentId} assessmentId={assessmentId} />;
}
