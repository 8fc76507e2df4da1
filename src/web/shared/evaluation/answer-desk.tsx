import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import type { StudentEvaluation } from '../../../contract/evaluation.ts';
import type { Rubric } from '../../../contract/rubric.ts';
import type { Annotation } from '../../../contract/teacher-marks.ts';
import { Tab, TabList, TabPanel, Tabs } from '../../ui/tabs.tsx';
import { QuestionSheet } from '../paper/question-sheet.tsx';
import { RubricSheet } from '../paper/rubric-sheet.tsx';
import { AnswerPhotos } from '../photos/answer-photos.tsx';
import { MarkedAnswer } from './marked-answer.tsx';
import { type Spotlight, useSpotlight } from './spotlight.ts';

interface AnswerDeskProps {
  answerLabel: string;
  answerId: number;
  /** Empty for an answer that is photos alone. */
  text: string;
  question: StudentQuestion;
  rubric: Rubric | null;
  evaluation: StudentEvaluation | null;
  annotations?: readonly Annotation[];
  /** In one column, puts the text under the rest: for a short notice that a long answer would hide. */
  textLast?: boolean;
  /** The right-hand column, given the means to light up the text. */
  children: (spotlight: Spotlight) => ReactNode;
}

const PANEL = 'relative mt-0! min-h-0 overflow-y-auto rounded-b-xl p-4 -outline-offset-2 sm:p-6';

/** The answer on the left, with its question and rubric a tab away. It stays in view while the right side scrolls. */
export function AnswerDesk(props: AnswerDeskProps) {
  const { answerLabel, answerId, text, question, rubric, evaluation, annotations, textLast, children } = props;
  const [tab, setTab] = useState('answer');
  const spotlight = useSpotlight(evaluation?.evaluated_at);
  const showingAnswer: Spotlight = {
    ...spotlight,
    toggle(spot) {
      setTab('answer');
      spotlight.toggle(spot);
    },
  };
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Tabs
        value={tab}
        onValueChange={setTab}
        className="card flex flex-col lg:sticky lg:top-4 lg:max-h-[calc(100dvh-6.5rem)] print:static print:max-h-none"
      >
        <TabList label="답안과 문제" className="px-1 pt-1 sm:px-2">
          <Tab value="answer">{answerLabel}</Tab>
          <Tab value="question">논제·제시문</Tab>
          {rubric && <Tab value="rubric">채점 기준</Tab>}
        </TabList>
        <TabPanel value="answer" forceMount className={PANEL}>
          {text !== '' && (
            <MarkedAnswer
              text={text}
              findings={evaluation?.findings}
              annotations={annotations}
              spotlight={spotlight}
              kind={question.kind}
              countSpaces={question.length?.count_spaces}
            />
          )}
          <AnswerPhotos key={answerId} answerId={answerId} expected={text === ''} />
        </TabPanel>
        <TabPanel value="question" className={PANEL}>
          <QuestionSheet question={question} />
        </TabPanel>
        {rubric && (
          <TabPanel value="rubric" className={PANEL}>
            <RubricSheet rubric={rubric} />
          </TabPanel>
        )}
      </Tabs>
      <div className={clsx('min-w-0 space-y-4', textLast && 'max-lg:order-first')}>{children(showingAnswer)}</div>
    </div>
  );
}
