import type { StudentSubmission } from '../../../contract/calls/submissions.ts';
import { questionLabel } from '../../../contract/question-heading.ts';
import { roundHalfUp, sum, weightsOf } from '../../../contract/scores.ts';
import { formatNumber } from '../../ui/format.ts';

/** A paper's total and each question's part in it, blank ones included. */
export function PaperTotal({
  submission,
}: {
  submission: Pick<StudentSubmission, 'questions' | 'answers' | 'total_score'>;
}) {
  const { questions, answers, total_score } = submission;
  const weights = weightsOf(questions.map(({ points }) => points));
  return (
    <section aria-label="시험지 총점" className="card flex flex-wrap items-center gap-x-10 gap-y-3 px-4 py-3.5 sm:px-6">
      <div>
        <p className="text-ink-muted text-xs">시험지 총점</p>
        {total_score === null ? (
          <p className="text-ink-soft text-sm">모든 문제의 점수가 나오면 표시됩니다.</p>
        ) : (
          <p className="text-ink-muted text-sm">
            <strong className="font-bold text-2xl text-ink">{formatNumber(total_score)}</strong> / 100점
          </p>
        )}
      </div>
      <ul className="flex flex-wrap gap-x-3 gap-y-2 sm:gap-x-6 sm:ml-auto">
        {questions.map(({ id, question_number, title }, index) => (
          <li key={id}>
            <span className="block text-ink-muted text-xs">
              {questionLabel(question_number, title)} · 비중 {roundHalfUp(((weights[index] ?? 0) * 100) / sum(weights))}
              %
            </span>{' '}
            <span className="font-semibold text-sm">
              {partOf(answers.find(({ question_id }) => question_id === id))}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function partOf(answer: { final_score: number | null } | undefined) {
  if (!answer) return '미작성 0점';
  return answer.final_score === null ? '대기 중' : `${formatNumber(answer.final_score)}점`;
}
