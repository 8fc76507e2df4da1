import { keepPreviousData } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { useState } from 'react';
import type { ClassPoint } from '../../../../contract/calls/class-marking.ts';
import { questionHeading } from '../../../../contract/question-heading.ts';
import { useApi } from '../../../api/queries.ts';
import { ClassFilter } from '../../../shared/class-filter.tsx';
import { useTeaches } from '../../../shared/policy.ts';
import { Alert } from '../../../ui/alert.tsx';
import { ButtonLink } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { formatNumber, preview } from '../../../ui/format.ts';
import { PageHeader } from '../../../ui/page-header.tsx';
import { QueryView } from '../../../ui/query-view.tsx';
import { KeyHint } from '../key-hint.tsx';
import { questionFormHref } from '../links.ts';
import { whileShown } from '../review-cache.ts';
import { type ClassScope, OutdatedRubricNotice } from '../rubric-change.tsx';
import { useDeskKeys } from '../use-desk-keys.ts';
import { AnswerGroups } from './answer-groups.tsx';
import { PointAcrossClass } from './point-across-class.tsx';
import { useClassTicks } from './use-class-ticks.ts';

/** One question marked point by point across a class. Nothing here is approved: that is a step of its own. */
export function ClassView({ scope }: { scope: ClassScope }) {
  const [className, setClassName] = useState('');
  const query = useApi(
    'GET /assessments/:id/questions/:question_id/marking',
    { params: scope, query: { class_name: className || undefined } },
    { placeholderData: keepPreviousData, refetchInterval: whileShown, gcTime: 0 },
  );
  const teaches = useTeaches();
  const ticks = useClassTicks(query);
  const marking = query.data;

  const waiting = marking?.answers.filter(({ status }) => status !== 'approved').map(({ review_id }) => review_id);
  const leftIn = ({ rulings }: ClassPoint) =>
    rulings.filter(({ review_id, ticked }) => !ticked && waiting?.includes(review_id)).length;
  const steps = [
    ...(marking?.question.kind === 'short'
      ? [{ key: 'groups', name: '정답과 다른 답', left: marking.groups.length, point: null }]
      : []),
    ...ticks.points.map((point, at) => ({
      key: `${point.on} ${point.id} ${point.text}`,
      name: `${at + 1}. ${preview(point.text, 12)}`,
      left: leftIn(point),
      point,
    })),
  ];
  const [chosen, choose] = useState(0);
  const place = Math.max(0, Math.min(chosen, steps.length - 1));
  const step = steps[place];
  useDeskKeys({ KeyN: () => choose(place + 1), KeyP: () => choose(place - 1) });

  return (
    <QueryView query={query} back="/evaluations" errorMessage="답안을 불러오지 못했습니다.">
      {(data) => (
        <>
          <PageHeader
            title="포인트별 채점"
            description={`${data.assessment_title} · ${questionHeading(data.question.number, data.question.title)}`}
            back={{ to: '/evaluations', label: '평가 관리' }}
            actions={
              <>
                <ClassFilter value={className} onChange={setClassName} className="w-40!" />
                {teaches && (
                  <ButtonLink
                    variant="secondary"
                    to={questionFormHref(data.question.paper_id, data.question.id)}
                    target="_blank"
                  >
                    채점 기준 고치기
                  </ButtonLink>
                )}
                <ButtonLink
                  to={`/evaluations?${new URLSearchParams({ assessment: String(scope.id), class: className, status: 'pending_review' })}`}
                >
                  검수하러 가기
                </ButtonLink>
              </>
            }
          />
          <div className="space-y-3">
            {data.outdated > 0 && teaches && (
              <OutdatedRubricNotice scope={scope}>
                답안 {data.outdated}건이 바뀌기 전의 채점 기준으로 채점되어 있습니다.
              </OutdatedRubricNotice>
            )}
            {data.total > data.answers.length && (
              <Alert>
                답안 {formatNumber(data.total)}건 가운데 먼저 낸 {formatNumber(data.answers.length)}건입니다. 반을 골라
                나누어 보세요.
              </Alert>
            )}
            {!step && (
              <EmptyState
                title={data.total === 0 ? '아직 제출된 답안이 없습니다' : '채점 포인트로 채점된 답안이 없습니다'}
                description={data.total > 0 && '예전 방식으로 채점된 답안은 재평가하면 여기에 나옵니다.'}
              />
            )}
            {step && (
              <nav aria-label="채점 포인트" className="flex items-center gap-1.5 overflow-x-auto p-0.5 lg:flex-wrap">
                {steps.map(({ key, name, left, point }, at) => (
                  <button
                    key={key}
                    type="button"
                    title={point?.text}
                    aria-current={at === place || undefined}
                    className={clsx(
                      'h-8 shrink-0 rounded-full border px-3 text-sm',
                      at === place
                        ? 'border-accent bg-accent-soft font-semibold text-accent'
                        : 'bg-surface text-ink-soft',
                    )}
                    onClick={() => choose(at)}
                  >
                    {name} <span className="text-xs">{left > 0 ? `${left}건 남음` : '끝'}</span>
                  </button>
                ))}
                <KeyHint keys="P" />
                <KeyHint keys="N" />
                <span role="status" className="ml-auto shrink-0 text-ink-muted text-xs">
                  {ticks.isSaving ? '저장 중' : '판정은 누를 때마다 저장됩니다'}
                </span>
              </nav>
            )}
            {step?.point && <PointAcrossClass key={step.key} point={step.point} answers={data.answers} ticks={ticks} />}
            {step?.point === null && (
              <AnswerGroups
                scope={scope}
                marking={data}
                ticks={ticks}
                refresh={() => query.refetch({ cancelRefetch: false })}
              />
            )}
          </div>
        </>
      )}
    </QueryView>
  );
}
