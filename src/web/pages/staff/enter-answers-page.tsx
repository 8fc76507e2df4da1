import { Users } from 'lucide-react';
import { useParams } from 'react-router';
import type { PaperInfo } from '../../../contract/calls/papers.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { useApi } from '../../api/queries.ts';
import { EnterAnswersForm } from '../../features/answering/enter-answers-form.tsx';
import { NoQuestions } from '../../features/answering/no-questions.tsx';
import { type EntryChoice, useEntryTarget } from '../../features/answering/use-entry-target.ts';
import { PaperFacts } from '../../shared/paper/paper-facts.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export function EnterAnswersPage() {
  const { examPaperId = '' } = useParams();
  const query = useApi('GET /exam-papers/:id', { params: { id: examPaperId } });
  return (
    <div className="mx-auto max-w-4xl">
      <PageHeader
        title="답안 대신 입력"
        description="학생이 종이에 쓴 답안을 입력합니다. 학생을 고르면 어느 평가의 답안으로 제출되는지 알려드립니다."
        back={{ to: `/exam-papers/${examPaperId}`, label: '시험지' }}
      />
      <QueryView query={query} missingMessage="시험지 정보를 찾을 수 없습니다." back="/exam-papers">
        {(paper) => <PaperToEnter key={paper.id} paper={paper} questionCount={paper.question_count} />}
      </QueryView>
    </div>
  );
}

function PaperToEnter({ paper, questionCount }: { paper: PaperInfo; questionCount: number }) {
  const target = useEntryTarget(paper.id);
  const { duration_minutes } = target.assessment ?? target.linked ?? paper;
  return (
    <div className="space-y-5">
      <Section title="시험 정보">
        <PaperFacts paper={{ ...paper, duration_minutes }} questionCount={questionCount} defaultDuration="90분" />
      </Section>
      <Answers paper={paper} target={target} />
    </div>
  );
}

function Answers({ paper, target }: { paper: PaperInfo; target: EntryChoice }) {
  const students = useApi('GET /users', { query: { role: 'student', limit: 1 } });
  const questions = useApi('GET /exam-papers/:id/questions', {
    params: { id: paper.id },
    query: { limit: LIMITS.questionsPerPaper },
  });

  if (students.data?.total === 0) {
    return (
      <EmptyState
        icon={Users}
        title="등록된 학생이 없습니다."
        description="답안을 입력하려면 먼저 학생을 등록해주세요."
        action={<ButtonLink to="/students">학생 등록하러 가기</ButtonLink>}
      />
    );
  }
  return (
    <QueryView query={questions} errorMessage="문제 정보를 불러오는데 실패했습니다.">
      {({ items }) =>
        items.length ? <EnterAnswersForm paperId={paper.id} questions={items} target={target} /> : <NoQuestions />
      }
    </QueryView>
  );
}
