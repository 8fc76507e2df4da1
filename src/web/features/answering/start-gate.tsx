import { useMutation } from '@tanstack/react-query';
import { PenLine } from 'lucide-react';
import type { Attempt } from '../../../contract/calls/attempts.ts';
import { studentApi } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { LEAVES_PAGE } from '../../api/queries.ts';
import { AssessmentFacts } from '../../shared/timing/assessment-facts.tsx';
import { useAdmission } from '../../shared/timing/use-admission.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { FormActions } from '../../ui/form.tsx';
import { startAttempt } from './attempt-calls.ts';

/** Stands before timed work, so that following a link never starts a clock. */
export function StartGate({ attempt, onStarted }: { attempt: Attempt; onStarted: (attempt: Attempt) => void }) {
  const { open, advice } = useAdmission(attempt);
  const start = useMutation({
    meta: LEAVES_PAGE,
    mutationFn: async (pace: 'as set' | 'untimed') => {
      if (pace === 'as set') return startAttempt(attempt.id);
      const body = { exam_paper_id: attempt.exam_paper_id, settings: { duration_minutes: null } };
      return startAttempt((await studentApi('POST /assessments', { body })).id);
    },
    onSuccess: onStarted,
  });
  const starting = (pace: typeof start.variables) => start.isPending && start.variables === pace;

  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <Section title="시작하기 전에" className="mx-3 my-4 max-w-2xl sm:mx-auto sm:my-12">
        <div className="space-y-5">
          <AssessmentFacts assessment={attempt} />
          {advice && <Alert tone={open ? 'info' : 'warning'}>{advice}</Alert>}
          {start.error && <Alert tone="danger">{errorMessage(start.error, '평가를 시작하지 못했습니다.')}</Alert>}
          <FormActions>
            {attempt.kind === 'practice' && (
              <Button
                size="lg"
                variant="secondary"
                disabled={starting('as set')}
                loading={starting('untimed')}
                onClick={() => start.mutate('untimed')}
              >
                시간 제한 없이 연습
              </Button>
            )}
            <Button
              size="lg"
              icon={PenLine}
              disabled={!open || starting('untimed')}
              loading={starting('as set')}
              onClick={() => start.mutate('as set')}
            >
              시작하기
            </Button>
          </FormActions>
        </div>
      </Section>
    </div>
  );
}
