import { useMutation } from '@tanstack/react-query';
import { Eye, Lock, PenLine } from 'lucide-react';
import { useId } from 'react';
import type { LastTry } from '../../../contract/calls/home.ts';
import type { StudentPaper } from '../../../contract/calls/papers.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { studentApi } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { PaperViewer } from '../../shared/paper/paper-viewer.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';
import { LastTryNote } from './last-try.tsx';
import { useStartPractice } from './use-start-practice.ts';

/** A paper that a student can read, and practise unless the card says why not. */
export function PaperCard({ paper, last }: { paper: StudentPaper; last?: LastTry }) {
  const reasonId = useId();
  const start = useStartPractice(paper.id);
  const view = useMutation({
    mutationFn: () =>
      studentApi('GET /exam-papers/:id/questions', {
        params: { id: paper.id },
        query: { limit: LIMITS.questionsPerPaper },
      }),
    onError: (error) => toast.destructive('오류 발생', errorMessage(error, '문제 정보를 불러오는데 실패했습니다.')),
  });
  const blocked = paper.practice_blocked;
  const startProps = { icon: PenLine, loading: start.isPending, onClick: () => start.mutate() };

  return (
    <li className="card flex flex-col p-5">
      <p className="flex items-start justify-between gap-2 font-semibold text-accent text-sm">
        {paper.university.name}
        {paper.is_sample && <Badge>샘플</Badge>}
      </p>
      <h2 className="mt-1 font-bold text-[1.0625rem] leading-snug">{paper.title}</h2>
      <p className="mt-1.5 text-ink-muted text-sm">
        {paper.year}학년도 · {paper.data.type} · {paper.question_count}문항
        {paper.duration_minutes && ` · ${paper.duration_minutes}분`}
      </p>
      {paper.data.description && <p className="mt-3 line-clamp-3 text-ink-soft text-sm">{paper.data.description}</p>}
      <div className="mt-auto pt-4">
        {last && <LastTryNote last={last} />}
        {blocked && (
          <p id={reasonId} className="mb-3 flex gap-1.5 rounded-lg bg-sunken px-3 py-2 text-ink-soft text-xs">
            <Lock aria-hidden className="mt-0.5 size-3.5 shrink-0" />
            {blocked}
          </p>
        )}
        <div className="grid grid-cols-2 gap-2">
          <Button variant="secondary" icon={Eye} loading={view.isPending} onClick={() => view.mutate()}>
            보기
          </Button>
          <Button {...startProps} disabled={blocked !== null} aria-describedby={blocked ? reasonId : undefined}>
            시작
          </Button>
        </div>
      </div>
      <PaperViewer
        open={view.isSuccess}
        onOpenChange={view.reset}
        paper={paper}
        questions={view.data?.items ?? []}
        actions={
          !blocked && (
            <Button {...startProps} size="sm">
              시작
            </Button>
          )
        }
      />
    </li>
  );
}
