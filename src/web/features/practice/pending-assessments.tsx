import { keepPreviousData } from '@tanstack/react-query';
import { ClipboardCheck, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { StudentAssessment } from '../../../contract/calls/assessments.ts';
import { studentApi } from '../../api/client.ts';
import { useStudentApi } from '../../api/queries.ts';
import { describeWork } from '../../shared/describe-work.ts';
import { useCurrentUser } from '../../shared/session.ts';
import { TimeTerms } from '../../shared/timing/time-terms.tsx';
import { useRemoval } from '../../shared/use-removal.ts';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink, IconButton } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatDate } from '../../ui/format.ts';
import { Pagination } from '../../ui/pagination.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { DueBadge } from './due-badge.tsx';
import { STANDINGS, StandingBadge, standingOf } from './standing.tsx';

const PAGE_SIZE = 20;

/** The student's assessments that have no submission yet. */
export function PendingAssessments({ besideResults }: { besideResults: boolean }) {
  const [skip, setSkip] = useState(0);
  const assessments = useStudentApi(
    'GET /assessments',
    { query: { status: 'pending', skip, limit: PAGE_SIZE } },
    { placeholderData: keepPreviousData, gcTime: 0 },
  );
  return (
    <QueryView
      query={assessments}
      skeleton={<SkeletonRows rows={3} />}
      errorMessage="평가 목록을 불러오는데 실패했습니다."
    >
      {({ items, total }) => (
        <>
          {besideResults && <h2 className="mb-3 font-bold text-[1.0625rem]">응시할 평가</h2>}
          {total === 0 && besideResults && <p className="text-ink-muted text-sm">배정받은 평가를 모두 제출했습니다.</p>}
          {total === 0 && !besideResults && (
            <EmptyState
              icon={ClipboardCheck}
              title="응시할 평가가 없습니다."
              description="선생님이 평가를 배정하면 여기에 나타납니다. 그동안 모의 논술로 연습해 보세요."
              action={<ButtonLink to="/student/exams">모의 논술 둘러보기</ButtonLink>}
            />
          )}
          <ul aria-label="응시할 평가" className="space-y-3 empty:hidden">
            {items.map((assessment) => (
              <AssessmentRow key={assessment.id} assessment={assessment} />
            ))}
          </ul>
          <Pagination skip={skip} limit={PAGE_SIZE} total={total} onChange={setSkip} />
        </>
      )}
    </QueryView>
  );
}

function AssessmentRow({ assessment }: { assessment: StudentAssessment }) {
  const standing = standingOf(assessment);
  const isPractice = assessment.kind === 'practice';
  return (
    <li className="card flex flex-col gap-4 p-4 sm:flex-row sm:items-center sm:p-5">
      <div className="min-w-0 flex-1">
        <div className="mb-1.5 flex flex-wrap gap-1.5">
          <StandingBadge standing={standing} />
          {!assessment.expired && <DueBadge deadline={assessment.deadline_at} />}
          {isPractice && <Badge>개인 연습</Badge>}
        </div>
        <h2 className="font-bold text-[1.0625rem]">{assessment.title}</h2>
        {!isPractice && <p className="line-clamp-2 text-ink-soft text-sm">{assessment.description}</p>}
        <p className="mt-1 text-ink-muted text-sm">
          {!isPractice && `${assessment.university_name} · ${assessment.exam_paper_title} · `}
          {assessment.question_count}문항 ·{' '}
          <span className="whitespace-nowrap">{formatDate(assessment.created_at)}</span>
        </p>
        <TimeTerms assessment={assessment} className="mt-2" />
      </div>
      <div className="flex gap-2">
        {(isPractice || assessment.kind === 'rewrite') && <DeletePracticeButton id={assessment.id} />}
        <ButtonLink to={`/student/assessments/${assessment.id}`} className="max-sm:flex-1">
          {STANDINGS[standing].action}
        </ButtonLink>
      </div>
    </li>
  );
}

function DeletePracticeButton({ id }: { id: number }) {
  const student = useCurrentUser();
  const removal = useRemoval({
    question: async () => {
      const work = await studentApi('GET /users/:id/work', {
        params: { id: student.id },
        query: { assessment_id: id },
      });
      const lost = describeWork(work);
      return {
        title: '이 연습을 삭제하시겠습니까?',
        description: lost ? `${lost}도 함께 삭제됩니다.` : '아직 저장된 답안은 없습니다.',
      };
    },
    remove: () => studentApi('DELETE /assessments/:id', { params: { id } }),
    done: '연습 삭제 완료',
    failure: '연습을 삭제하지 못했습니다.',
  });
  return <IconButton icon={Trash2} label="연습 삭제" {...removal} />;
}
