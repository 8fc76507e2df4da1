import { useMutation } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { CircleCheck, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { AnswerGroup, ClassMarking } from '../../../../contract/calls/class-marking.ts';
import { api } from '../../../api/client.ts';
import { errorMessage } from '../../../api/errors.ts';
import { useTeaches } from '../../../shared/policy.ts';
import { Button } from '../../../ui/button.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { toast } from '../../../ui/toast.tsx';
import { KeyHint } from '../key-hint.tsx';
import type { ClassScope } from '../rubric-change.tsx';
import { useDeskKeys } from '../use-desk-keys.ts';
import { useListCursor } from '../use-list-cursor.ts';
import type { ClassTicks } from './use-class-ticks.ts';

interface AnswerGroupsProps {
  scope: ClassScope;
  marking: ClassMarking;
  ticks: ClassTicks;
  refresh: () => Promise<unknown>;
}

/** A short question's answers that match no accepted form. One key adds a group to the key, or confirms it wrong. */
export function AnswerGroups({ scope, marking: { question, answers, groups }, ticks, refresh }: AnswerGroupsProps) {
  const isTicked = ({ point_id, review_ids }: AnswerGroup) =>
    ticks.points.some(
      ({ id, rulings }) =>
        id === point_id && rulings.some(({ review_id, ticked }) => ticked && review_ids.includes(review_id)),
    );
  const left = groups.filter((group) => !isTicked(group));
  const teaches = useTeaches();
  const cursor = useListCursor(left.length);
  const [last, setLast] = useState<{ said: string; undo: () => void } | null>(null);

  const changingKey = useMutation({
    mutationFn: (body: { blank: number; forms: string[]; remove?: boolean }) =>
      api('POST /assessments/:id/questions/:question_id/accepted-forms', { params: scope, body }),
    async onSuccess({ forms, answers: rescored }, { blank, remove }) {
      await refresh();
      const moved = rescored.filter(({ before, after }) => before !== after).length;
      const said = `정답에 넣었습니다: ${forms.join(', ')}. ${moved}명의 점수가 바뀌었습니다.`;
      setLast(
        remove || forms.length === 0 ? null : { said, undo: () => changingKey.mutate({ blank, forms, remove: true }) },
      );
    },
    onError: (error) => toast.destructive('정답 변경 실패', errorMessage(error, '정답을 바꾸지 못했습니다.')),
  });
  const isBusy = changingKey.isPending;

  const accept = ({ blank, forms }: AnswerGroup) => changingKey.mutate({ blank, forms });
  function reject({ point_id: id, review_ids, forms }: AnswerGroup) {
    const batch = review_ids.map((review_id) => ({ review_id, on: 'point', id, verdict: 'wrong', was: null }) as const);
    ticks.send(batch);
    setLast({ said: `오답으로 확정했습니다: ${forms[0]}`, undo: () => ticks.takeBack(batch) });
  }
  function undo() {
    last?.undo();
    setLast(null);
  }
  const current = isBusy ? undefined : left[cursor.place];
  useDeskKeys({
    KeyY: teaches && current && (() => accept(current)),
    KeyX: current && (() => reject(current)),
    KeyU: !isBusy && undo,
  });

  const namesOf = ({ review_ids }: AnswerGroup) =>
    answers.flatMap(({ review_id, student_name }) => (review_ids.includes(review_id) ? [student_name] : [])).join(', ');
  return (
    <section aria-label="정답과 다른 답" className="space-y-3">
      <p className="text-ink-muted text-sm">
        {teaches
          ? '정답으로 인정하면 문제의 정답에 더해져, 첨삭을 기다리는 답안과 앞으로 내는 답안에 쓰입니다.'
          : '정답으로 볼 답은 포인트별로 판정하거나 강사에게 알려주세요. 정답 목록은 강사가 고칩니다.'}
      </p>
      <p role="status" className="flex min-h-8 flex-wrap items-center gap-2 text-sm text-success">
        {last?.said}
        {last && (
          <Button variant="ghost" size="sm" icon={Undo2} loading={isBusy} onClick={undo}>
            되돌리기 <KeyHint keys="U" />
          </Button>
        )}
      </p>
      {left.length === 0 && <EmptyState icon={CircleCheck} title="확인할 답이 남지 않았습니다" />}
      <ul ref={cursor.list} aria-label="같은 답 묶음" className="space-y-2">
        {left.map((group, at) => (
          <li
            key={`${group.blank} ${group.forms[0]}`}
            aria-current={at === cursor.place || undefined}
            className={clsx(
              'card flex scroll-my-8 flex-wrap items-center gap-3 p-3',
              at === cursor.place && 'ring-2 ring-accent',
            )}
          >
            <div className="min-w-0 flex-1 basis-64">
              <p className="whitespace-pre-wrap break-words font-semibold">{group.forms.join(' / ')}</p>
              <p className="text-ink-muted text-sm">
                {question.answer_key.length > 1 && `(${group.blank + 1}) `}정답:{' '}
                {question.answer_key[group.blank]?.join(', ')}
              </p>
              <p className="text-ink-muted text-xs">
                {group.review_ids.length}명 · {namesOf(group)}
              </p>
            </div>
            <div className="flex gap-2">
              <Button variant="secondary" size="sm" disabled={isBusy} onClick={() => reject(group)}>
                오답 확정 {at === cursor.place && <KeyHint keys="X" />}
              </Button>
              {teaches && (
                <Button
                  size="sm"
                  loading={isBusy && at === cursor.place}
                  disabled={isBusy}
                  onClick={() => accept(group)}
                >
                  정답으로 인정 {at === cursor.place && <KeyHint keys="Y" />}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
