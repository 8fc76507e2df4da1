import type { PaperInfo } from '../../../contract/calls/papers.ts';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { labelOfQuestion, questionHeadingParts } from '../../../contract/question-heading.ts';
import { BlankManuscript } from '../../shared/manuscript/manuscript-view.tsx';
import { passageLabel, QuestionTerms } from '../../shared/paper/question-sheet.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { cellsFor, withPassagesOnce } from './paper-layout.ts';

function bracketedHeading({ question_number, title }: StudentQuestion) {
  const { label, rest } = questionHeadingParts(question_number, title);
  return `[${label}] ${rest}`;
}

/** The paper to sit by hand: its questions, then an answer sheet for each, to be handed in apart. */
export function ExamSheets({ paper, questions }: { paper: PaperInfo; questions: readonly StudentQuestion[] }) {
  const duration = paper.duration_minutes ? ` · ${paper.duration_minutes}분` : '';
  return (
    <>
      <article className="sheet">
        <Heading
          title={paper.title}
          facts={`${paper.year}학년도 ${paper.university.name} · ${questions.length}문항${duration}`}
        />
        {withPassagesOnce(questions).map(({ question, fresh, earlier }) => (
          <div key={question.id} className="mt-6 space-y-3">
            <div className="break-inside-avoid border border-ink px-4 py-2.5">
              <div className="mb-1 flex items-center gap-1.5">
                <h3 className="mr-auto font-bold text-[11pt]">{bracketedHeading(question)}</h3>
                <QuestionTerms question={question} />
              </div>
              <RichText text={question.content.instruction} className="font-medium" />
              {earlier.length > 0 && (
                <p className="mt-1 text-[8.5pt] text-ink-soft">
                  앞에 실린 제시문:{' '}
                  {earlier.map(({ key, question }) => `${labelOfQuestion(question)}의 ${passageLabel(key)}`).join(', ')}
                </p>
              )}
            </div>
            {fresh.map(({ key, content }) => (
              <div key={key + content}>
                <p className="break-after-avoid font-bold text-[10pt]">{passageLabel(key)}</p>
                <RichText
                  text={content}
                  className="[&_tr]:break-inside-avoid **:overflow-visible [&_table]:text-[9pt]"
                />
              </div>
            ))}
          </div>
        ))}
      </article>
      {questions.map((question) => (
        <article key={question.id} className="sheet">
          <Heading title={`${labelOfQuestion(question)} 답안지`} facts={paper.title} />
          <div className="my-2 flex gap-1.5">
            <QuestionTerms question={question} />
          </div>
          <AnswerSpace question={question} />
        </article>
      ))}
    </>
  );
}

/** 원고지 for an essay, a line for each blank of a short question, and an open box for a worked one. */
function AnswerSpace({ question: { kind, length, blank_count } }: { question: StudentQuestion }) {
  if (kind === 'essay') return <BlankManuscript cells={cellsFor(length)} />;
  if (kind === 'worked') return <div role="img" aria-label="풀이를 쓰는 칸" className="h-[220mm] border border-ink" />;
  return Array.from({ length: Math.max(1, blank_count) }, (_, index) => index + 1).map((number) => (
    <p key={number} className="flex h-[16mm] break-inside-avoid items-end border-ink border-b">
      {blank_count > 1 && `(${number})`}
    </p>
  ));
}

function Heading({ title, facts }: { title: string; facts: string }) {
  return (
    <div className="flex items-center justify-between gap-6 border-ink border-b-2 pb-2">
      <div className="min-w-0">
        <h2 className="font-bold text-[15pt] leading-snug">{title}</h2>
        <p className="text-ink-soft">{facts}</p>
      </div>
      <div className="flex h-[12mm] shrink-0 divide-x divide-ink border border-ink text-[8pt] *:w-[34mm] *:px-1.5">
        <span>학번</span>
        <span>이름</span>
      </div>
    </div>
  );
}
