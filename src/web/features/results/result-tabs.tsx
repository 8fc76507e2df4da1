import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { StudentReview } from '../../../contract/calls/reviews.ts';
import type { StudentSubmission } from '../../../contract/calls/submissions.ts';
import { labelOfQuestion, questionHeadingParts } from '../../../contract/question-heading.ts';
import { PaperTotal } from '../../shared/evaluation/paper-total.tsx';
import { ErrorState } from '../../ui/error-state.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../../ui/tabs.tsx';
import { AnswerResult } from './answer-result.tsx';
import { GuideButton } from './guide-button.tsx';
import { resultState } from './result-state.ts';
import { ResultStateIcon } from './result-state-mark.tsx';
import { useAutomaticRequest } from './use-request-marking.ts';

/** A submission's results, one tab to an answer. The open tab is kept in the URL. */
export function ResultTabs({
  submission,
  reviews,
  actionsFor,
}: {
  submission: StudentSubmission;
  reviews: UseQueryResult<{ items: StudentReview[] }>;
  actionsFor: (review: StudentReview) => ReactNode;
}) {
  useAutomaticRequest(submission.answers);
  const [params, setParams] = useSearchParams();
  const tabs = submission.questions.flatMap((question) => {
    const answer = submission.answers.find(({ question_id }) => question_id === question.id);
    const review = reviews.data?.items.find(({ answer_id }) => answer_id === answer?.id);
    return answer ? [{ value: String(answer.id), answer, question, review }] : [];
  });
  const open = tabs.find(({ value }) => value === params.get('answer')) ?? tabs[0];
  if (!open) return <ErrorState message="제출에 답변이 없습니다." />;

  return (
    <div className="space-y-3">
      {submission.questions.length > 1 && <PaperTotal submission={submission} />}
      <Tabs
        value={open.value}
        onValueChange={(answer) => setParams({ answer }, { replace: true, preventScrollReset: true })}
      >
        <TabList label="문제별 결과">
          {tabs.map(({ value, question, review }) => (
            <Tab key={value} value={value}>
              {labelOfQuestion(question)} <ResultStateIcon state={resultState(review)} />
            </Tab>
          ))}
        </TabList>
        {tabs.map(({ value, ...result }) => (
          <TabPanel key={value} value={value} className="mt-3!">
            <div className="mb-3 flex flex-wrap items-center gap-2">
              <h2 className="mr-auto font-bold text-lg">
                {questionHeadingParts(result.question.question_number, result.question.title).rest ||
                  result.question.title}
              </h2>
              <GuideButton question={result.question} size="sm" variant="ghost" />
              {result.review && actionsFor(result.review)}
            </div>
            <AnswerResult {...result} query={reviews} />
          </TabPanel>
        ))}
      </Tabs>
    </div>
  );
}
