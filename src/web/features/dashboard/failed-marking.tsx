import { useMutation } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { Dashboard } from '../../../contract/calls/dashboard.ts';
import { api } from '../../api/client.ts';
import { toastRequestFailure } from '../../shared/evaluation/request-failure.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { toast } from '../../ui/toast.tsx';
import { answerTitle, reviewPath } from './lines.tsx';

export function FailedMarking({ failed }: Pick<Dashboard, 'failed'>) {
  return (
    <Section
      title="자동 채점에 실패한 답안"
      description="답안은 그대로 보관되어 있습니다. 다시 채점하거나 직접 첨삭할 수 있습니다."
      className="border-danger-line"
    >
      <ul className="-mb-2 divide-y border-t">
        {failed.items.map((line) => (
          <FailedLine key={line.review_id} line={line} />
        ))}
      </ul>
    </Section>
  );
}

function FailedLine({ line }: { line: Dashboard['failed']['items'][number] }) {
  const retry = useMutation({
    mutationFn: () => api('POST /reviews/evaluate-answer', { body: { answer_id: line.answer_id } }),
    onSuccess: ({ message }) => toast.success(message),
    onError: (error) => toastRequestFailure(error),
  });
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3">
      <div className="min-w-0 flex-1 basis-64">
        <p>
          <span className="mr-2 font-semibold">{line.student_name}</span>
          <span className="text-ink-soft text-sm">{answerTitle(line)}</span>
        </p>
        <p className="text-danger text-sm">{line.error ?? '원인이 기록되지 않았습니다.'}</p>
      </div>
      <div className="flex gap-2">
        <Button variant="secondary" size="sm" icon={RotateCw} loading={retry.isPending} onClick={() => retry.mutate()}>
          다시 채점
        </Button>
        <ButtonLink to={reviewPath(line)} variant="ghost" size="sm">
          직접 첨삭
        </ButtonLink>
      </div>
    </li>
  );
}
