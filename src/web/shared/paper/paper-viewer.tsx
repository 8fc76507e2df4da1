import { Copyright } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PaperInfo } from '../../../contract/calls/papers.ts';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import type { Rubric } from '../../../contract/rubric.ts';
import { Card } from '../../ui/card.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../../ui/tabs.tsx';
import { PaperFacts } from './paper-facts.tsx';
import { QuestionHeading } from './question-heading.tsx';
import { QuestionSheet } from './question-sheet.tsx';
import { RUBRIC_LABELS, RUBRIC_PARTS, RubricPartView } from './rubric-sheet.tsx';

type ViewerQuestion = StudentQuestion & { content: { rubric?: Rubric | null } };

interface PaperViewerProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  paper: PaperInfo;
  questions: readonly ViewerQuestion[];
  /** Shown in the header, before the close button. */
  actions?: ReactNode;
}

/** A whole paper on the whole screen. The rubric's tabs appear only when some question comes with its rubric. */
export function PaperViewer({ open, onOpenChange, paper, questions, actions }: PaperViewerProps) {
  // Few papers have grade bands, so that tab waits for some.
  const rubricParts = RUBRIC_PARTS.filter((part) =>
    questions.some(({ content: { rubric } }) => rubric && (part !== 'gradeBands' || rubric.gradeBands.length > 0)),
  );
  return (
    <Dialog
      open={open}
      onClose={() => onOpenChange(false)}
      size="full"
      flush
      title={paper.title}
      description={`${paper.university.name} · ${paper.year}학년도`}
      actions={actions}
    >
      <Tabs defaultValue="questions" className="flex min-h-0 flex-1 flex-col">
        <TabList label="시험지 내용" className="bg-surface px-1 sm:px-2">
          <Tab value="info">시험 정보</Tab>
          <Tab value="questions">문제</Tab>
          {rubricParts.map((part) => (
            <Tab key={part} value={part}>
              {RUBRIC_LABELS[part]}
            </Tab>
          ))}
        </TabList>
        <Panel value="info" paper={paper}>
          <Card>
            <PaperFacts paper={paper} questionCount={questions.length} />
          </Card>
        </Panel>
        <Panel value="questions" paper={paper}>
          {questions.length === 0 && <EmptyState title="등록된 문제가 없습니다." />}
          {questions.map((question) => (
            <QuestionCard key={question.id} question={question}>
              <QuestionSheet question={question} />
            </QuestionCard>
          ))}
        </Panel>
        {rubricParts.map((part) => (
          <Panel key={part} value={part} paper={paper}>
            {questions.map((question) => (
              <QuestionCard key={question.id} question={question}>
                {question.content.rubric ? (
                  <RubricPartView rubric={question.content.rubric} part={part} />
                ) : (
                  <p className="text-ink-muted text-sm">이 문제의 결과가 공개되면 볼 수 있습니다.</p>
                )}
              </QuestionCard>
            ))}
          </Panel>
        ))}
      </Tabs>
    </Dialog>
  );
}

function Panel({ value, paper, children }: { value: string; paper: PaperInfo; children: ReactNode }) {
  return (
    <TabPanel value={value} className="relative mt-0! min-h-0 flex-1 overflow-y-auto -outline-offset-2">
      <div className="mx-auto max-w-3xl space-y-5 px-3 py-5 sm:py-8">
        {children}
        <p className="flex gap-1.5 px-1 text-ink-muted text-xs">
          <Copyright aria-hidden className="mt-0.5 size-3.5 shrink-0" />
          {paper.is_sample
            ? '연습용으로 만든 샘플 시험지이며 실제 기출문제가 아닙니다. 기출문제의 저작권은 해당 대학교에 있습니다.'
            : `이 시험지의 저작권은 ${paper.university.name}에 있으며, 학습 목적으로만 이용할 수 있습니다.`}
        </p>
      </div>
    </TabPanel>
  );
}

function QuestionCard({ question, children }: { question: ViewerQuestion; children: ReactNode }) {
  return (
    <Card className="sm:p-8">
      <h3 className="mb-4 font-bold text-lg">
        <QuestionHeading number={question.question_number} title={question.title} />
      </h3>
      {children}
    </Card>
  );
}
