import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { questionHeading, questionLabel } from '../../../contract/question-heading.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { toast } from '../../ui/toast.tsx';
import { classViewHref } from './links.ts';
import { type QueueScope, queueHref } from './use-queue-run.ts';

const SHOWN_AT_FIRST = 2;

/** Waiting answers by assessment and question: one question marked through is quicker and more even. */
export function QueueGroups() {
  const navigate = useNavigate();
  const { data, isError } = useApi('GET /review-queue/groups');
  const [expanded, setExpanded] = useState(false);
  const start = useMutation({
    mutationFn: (scope: QueueScope) => api('GET /review-queue', { query: scope }),
    onSuccess({ items: [first] }, scope) {
      if (first) navigate(queueHref(first.id, scope));
      else toast.info('첨삭을 기다리는 답안이 없습니다');
    },
    onError: (error) => toast.destructive('첨삭 시작 실패', errorMessage(error, '답안을 불러오지 못했습니다.')),
  });

  if (isError && !data) return <p className="mb-5 text-danger text-sm">이어서 첨삭할 목록을 불러오지 못했습니다.</p>;
  const groups = data?.items.filter(({ waiting }) => waiting > 0) ?? [];
  if (groups.length === 0) return null;
  return (
    <section aria-label="이어서 첨삭하기" className="mb-6">
      <div className="mb-2 flex min-h-8 items-center justify-between">
        <h2 className="font-bold text-[1.0625rem]">이어서 첨삭하기</h2>
        {groups.length > SHOWN_AT_FIRST && (
          <Button variant="ghost" size="sm" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
            {expanded ? '접기' : `평가 ${groups.length}개 모두 보기`}
          </Button>
        )}
      </div>
      <div className="grid gap-3 md:grid-cols-2">
        {groups.slice(0, expanded ? undefined : SHOWN_AT_FIRST).map((group) => (
          <div key={group.id} className="card px-4 pt-3 pb-1">
            <h3 className="font-semibold">
              {group.title} {group.is_practice && <Badge>개인 연습</Badge>}
            </h3>
            <ul className="divide-y">
              {group.questions.map(({ id, number, title, waiting, approved }) => (
                <li key={id} className="flex flex-wrap items-center justify-end gap-2 py-2.5 text-sm">
                  <div className="min-w-0 flex-1 basis-40 space-y-1.5">
                    <p className="flex items-baseline justify-between gap-2">
                      <span className="truncate">{questionHeading(number, title)}</span>
                      <span className="shrink-0 text-ink-muted text-xs">
                        {approved} / {approved + waiting} 완료
                      </span>
                    </p>
                    <ProgressBar label={`${title} 검수`} value={approved} max={approved + waiting} />
                  </div>
                  {!group.is_practice && (
                    <ButtonLink
                      variant="secondary"
                      size="sm"
                      to={classViewHref(group.id, id)}
                      aria-label={`${group.title} ${questionLabel(number, title)} 포인트별 채점`}
                    >
                      포인트별 채점
                    </ButtonLink>
                  )}
                  <Button
                    size="sm"
                    aria-label={`${group.title} ${questionLabel(number, title)} 첨삭 시작`}
                    disabled={waiting === 0}
                    onClick={() => start.mutate({ assessment_id: group.id, question_id: id })}
                  >
                    첨삭 시작
                  </Button>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}
