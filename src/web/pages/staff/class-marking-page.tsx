import { useParams } from 'react-router';
import { ClassView } from '../../features/reviewing/class-view/class-view.tsx';

export function ClassMarkingPage() {
  const { assessmentId = '', questionId = '' } = useParams();
  return <ClassView key={`${assessmentId} ${questionId}`} scope={{ id: assessmentId, question_id: questionId }} />;
}
