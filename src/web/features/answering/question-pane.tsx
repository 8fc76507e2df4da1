import { clsx } from 'clsx';
import { memo } from 'react';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { QuestionSheet } from '../../shared/paper/question-sheet.tsx';
import { Badge } from '../../ui/badge.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { AnswerEditor } from './answer-editor.tsx';
import type { Answering } from './use-answering.ts';

/** Panes lie on top of one another and are hidden without leaving the layout, which keeps scroll, caret and undo. */
const PANE = 'absolute inset-0 overflow-y-auto -outline-offset-2';

export const PassagePane = memo(function PassagePane({
  question,
  beside,
}: {
  question: StudentQuestion;
  beside: boolean;
}) {
  return (
    <section
      aria-label={`문제 ${question.question_number} 논제와 제시문`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the passages must be scrollable by keyboard
      tabIndex={0}
      className={clsx(PANE, 'bg-surface', beside && 'max-lg:invisible lg:right-1/2 lg:border-r')}
    >
      <div className="mx-auto max-w-3xl px-4 py-5 sm:px-8 sm:py-6">
        <h2 className="mb-4 font-bold text-lg">
          <span className="mr-1.5 text-accent">문제 {question.question_number}</span> {question.title}
        </h2>
        <QuestionSheet question={question} />
      </div>
    </section>
  );
});

export function AnswerPane({ question, answering }: { question: StudentQuestion; answering: Answering }) {
  const { attempt, drafts, view, submitted, submitting } = answering;
  const submittedText = attempt.has_submitted
    ? (attempt.submitted_answers.find(({ question_id }) => question_id === question.id)?.content ?? '')
    : undefined;
  const written = (submittedText ?? drafts.byQuestion.get(question.id)?.text ?? '').trim() !== '';

  return (
    <div className={clsx(PANE, 'lg:left-1/2', view !== 'answers' && 'invisible')}>
      <div className="mx-auto flex min-h-full max-w-3xl flex-col gap-2.5 p-3 sm:px-8 sm:py-6">
        <div className="flex items-center justify-between max-lg:hidden">
          <h2 className="font-bold text-lg">내 답안</h2>
          {written ? <Badge tone="success">{submitted ? '제출됨' : '작성됨'}</Badge> : <Badge>미작성</Badge>}
        </div>
        <details className="shrink-0 rounded-lg border border-accent-line bg-accent-soft lg:hidden">
          <summary className="rounded-lg px-3 py-2 font-semibold text-accent text-sm">
            문제 {question.question_number} 논제 보기
          </summary>
          <RichText text={question.content.instruction} className="px-3 pb-3 text-base" />
        </details>
        <AnswerEditor fill question={question} drafts={drafts} submittedText={submittedText} readOnly={submitting} />
      </div>
    </div>
  );
}
