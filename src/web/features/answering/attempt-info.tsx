import { memo } from 'react';
import type { Attempt } from '../../../contract/calls/attempts.ts';
import { plainText } from '../../../korean/markup.ts';
import { QuestionHeading } from '../../shared/paper/question-heading.tsx';
import { passageLabel, QuestionTerms } from '../../shared/paper/question-sheet.tsx';
import { AssessmentFacts } from '../../shared/timing/assessment-facts.tsx';
import { Section } from '../../ui/card.tsx';
import { preview } from '../../ui/format.ts';

const PASSAGE_PREVIEW_CHARACTERS = 60;

const SHORTCUTS = [
  ['Ctrl/⌘ + ←', '이전 문제 (답안 칸에서는 커서가 맨 앞에 있을 때)'],
  ['Ctrl/⌘ + →', '다음 문제 (답안 칸에서는 커서가 맨 끝에 있을 때)'],
  ['Ctrl/⌘ + Enter', '마지막 문제에서 제출'],
];

/** The room's first tab: the paper, what it asks, and the shortcuts. */
export const AttemptInfo = memo(function AttemptInfo({ attempt }: { attempt: Attempt }) {
  return (
    <div className="mx-auto max-w-3xl space-y-4 p-3 sm:py-6">
      <Section title="시험 정보" description={attempt.description}>
        <AssessmentFacts assessment={attempt} />
      </Section>
      <Section title="문항 구성">
        <ol className="space-y-4">
          {attempt.questions.map((question) => (
            <li key={question.id}>
              <div className="mb-1 flex flex-wrap items-center gap-1.5">
                <p className="mr-auto font-semibold">
                  <QuestionHeading number={question.question_number} title={question.title} />
                </p>
                <QuestionTerms question={question} />
              </div>
              {question.content.passages.map(({ key, content }) => (
                <p key={key + content} className="text-ink-muted text-sm">
                  {passageLabel(key)} {preview(plainText(content), PASSAGE_PREVIEW_CHARACTERS)}
                </p>
              ))}
            </li>
          ))}
        </ol>
      </Section>
      <Section title="단축키" className="max-sm:hidden">
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2 text-sm">
          {SHORTCUTS.map(([keys, meaning]) => (
            <div key={keys} className="contents">
              <dt>
                <kbd className="rounded-md border bg-sunken px-1.5 py-0.5 font-sans text-xs">{keys}</kbd>
              </dt>
              <dd className="text-ink-soft">{meaning}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </div>
  );
});
