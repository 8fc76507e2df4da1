import { clsx } from 'clsx';
import { Check, ChevronLeft, ChevronRight, Send } from 'lucide-react';
import { Button } from '../../ui/button.tsx';
import type { Answering } from './use-answering.ts';
import { isAnswered } from './use-submit-answers.ts';

const DOTS = {
  info: 'border-info bg-info text-white',
  success: 'border-success-line bg-success-soft text-success',
  neutral: 'border-line-strong bg-sunken text-ink-soft',
};

/** Previous and next, a dot for each question, and on the last question the submit button. */
export function QuestionNav({ answering }: { answering: Answering }) {
  const { attempt, drafts, photos, index, goTo, submitted, submitting, submit, timeUp } = answering;
  const { questions } = attempt;
  const answered = questions.map((question) =>
    attempt.has_submitted
      ? attempt.submitted_answers.some(({ question_id }) => question_id === question.id)
      : isAnswered(drafts, question, photos),
  );
  const isLast = index === questions.length - 1;

  return (
    <nav aria-label="문제 이동" className="flex items-center gap-2 border-t bg-surface px-3 py-2 sm:px-6 sm:py-3">
      <Button
        variant="secondary"
        icon={ChevronLeft}
        disabled={index === 0}
        onClick={() => goTo(index - 1)}
        className="max-sm:px-2.5"
      >
        이전
      </Button>
      <div className="flex min-w-0 flex-1 flex-col items-center justify-center gap-x-5 sm:flex-row">
        <ol className="relative flex max-w-full gap-1.5 overflow-x-auto p-1">
          {questions.map((question, place) => {
            const restingTone = answered[place] ? 'success' : 'neutral';
            const tone = place === index ? 'info' : restingTone;
            return (
              <li key={question.id}>
                <button
                  type="button"
                  aria-label={`문제 ${question.question_number} (${answered[place] ? '작성됨' : '미작성'})`}
                  aria-current={place === index ? 'step' : undefined}
                  data-tone={tone}
                  onClick={() => goTo(place)}
                  className={clsx(
                    'relative grid size-7 place-items-center rounded-full border font-semibold text-xs',
                    DOTS[tone],
                  )}
                >
                  {question.question_number}
                  {answered[place] && (
                    <Check
                      aria-hidden
                      strokeWidth={4}
                      className="absolute -top-1 -right-1 size-3.5 rounded-full bg-success p-0.5 text-white"
                    />
                  )}
                </button>
              </li>
            );
          })}
        </ol>
        <p aria-live="polite" className="shrink-0 text-ink-muted text-xs sm:text-sm">
          <strong className="font-semibold text-ink">
            문제 {index + 1} / {questions.length}
          </strong>{' '}
          · <span>{answered.filter(Boolean).length}개 작성</span>
        </p>
      </div>
      {isLast && !submitted ? (
        <Button icon={Send} loading={submitting} disabled={timeUp} onClick={submit} className="max-sm:px-3">
          제출
        </Button>
      ) : (
        <Button variant="secondary" disabled={isLast} onClick={() => goTo(index + 1)} className="max-sm:px-2.5">
          다음
          <ChevronRight aria-hidden size="1.15em" />
        </Button>
      )}
    </nav>
  );
}
