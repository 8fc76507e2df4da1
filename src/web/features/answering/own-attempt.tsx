import { useQuery, useQueryClient } from '@tanstack/react-query';
import { hasTimeTerms } from '../../shared/timing/time-terms.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { AnswerScreen, ScreenFrame } from './answer-screen.tsx';
import { isBegun, openAttempt } from './attempt-calls.ts';
import { StartGate } from './start-gate.tsx';

/** A cached attempt would hold stale drafts, and a refetch has no business with the text being typed. */
export const READ_ONCE = { gcTime: 0, staleTime: Number.POSITIVE_INFINITY };

/** A student's own attempt, which opening starts unless it is timed. */
export function OwnAttempt({ assessmentId }: { assessmentId: string }) {
  const queryClient = useQueryClient();
  const queryKey = ['attempt', assessmentId];
  const query = useQuery({ queryKey, queryFn: () => openAttempt(assessmentId, hasTimeTerms), ...READ_ONCE });
  const attempt = query.data;
  return (
    <ScreenFrame title={attempt?.title ?? '답안 작성'}>
      {attempt && isBegun(attempt) && <AnswerScreen attempt={attempt} />}
      {attempt && !isBegun(attempt) && (
        <StartGate attempt={attempt} onStarted={(started) => queryClient.setQueryData(queryKey, started)} />
      )}
      {!attempt && (
        <div className="mx-auto w-full max-w-3xl p-4">
          <QueryView query={query} errorMessage="평가 정보를 불러오는데 실패했습니다." back="/student/exams">
            {() => null}
          </QueryView>
        </div>
      )}
    </ScreenFrame>
  );
}
