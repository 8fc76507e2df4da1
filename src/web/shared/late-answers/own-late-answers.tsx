import { questionLabel } from '../../../contract/question-heading.ts';
import { Alert } from '../../ui/alert.tsx';
import { KeptText } from '../autosave/kept-text.tsx';
import { useLateAnswers } from './use-late-answers.ts';

interface OwnLateAnswersProps {
  assessmentId: number | string;
  /** A practice has no teacher to ask. */
  isPractice?: boolean;
  className?: string;
}

/** A student's texts that came too late to be handed in. With none it shows nothing. */
export function OwnLateAnswers({ assessmentId, isPractice, className }: OwnLateAnswersProps) {
  const waiting = useLateAnswers(assessmentId).data?.items.filter((late) => late.accepted_by_name === null) ?? [];
  if (waiting.length === 0) return null;
  return (
    <Alert tone="warning" title="늦게 도착해 제출되지 않은 글이 있습니다." className={className}>
      {!isPractice && <p>선생님도 이 글을 볼 수 있고, 선생님이 받아 주면 답안이 됩니다.</p>}
      <div className="mt-2 space-y-2">
        {waiting.map(({ id, question_number, question_title, content }) => (
          <KeptText key={id} label={questionLabel(question_number, question_title)} text={content} />
        ))}
      </div>
    </Alert>
  );
}
