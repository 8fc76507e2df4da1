import { useQuery } from '@tanstack/react-query';
import { QueryView } from '../../ui/query-view.tsx';
import { AnswerScreen, ScreenFrame } from './answer-screen.tsx';
import { openAttempt } from './attempt-calls.ts';

/** A cached attempt would hold stale drafts, and a refetch has no business with the text being typed. */
export const READ_ONCE = { gcTime: 0, staleTime: Number.POSITIVE_INFINITY };

/** A student's own attempt, which opening starts. */
export function OwnAttempt({ assessmentId }: { assessmentId: string }) {
  const query = useQuery({
    queryKey: ['attempt', assessmentId],
    queryFn: () => openAttempt(assessmentId),
    ...READ_ONCE,
  });
  return (
    <ScreenFrame title={query.data?.title ?? '답안 작성'}>
      {query.data ? (
        <AnswerScreen attempt={query.data} />
      ) : (
        <div className="mx-auto w-full max-w-3xl p-4">
          <QueryView query={query} errorMessage="평가 정보를 불러오는데 실패했습니다." back="/student/exams">
            {() => null}
          </QueryView>
        </div>
      )}
    </ScreenFrame>
  );
}
