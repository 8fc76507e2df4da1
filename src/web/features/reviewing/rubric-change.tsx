import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { RubricChange, ScoreMove } from '../../../contract/calls/class-marking.ts';
import { roundScore } from '../../../contract/scores.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { REVIEW_STATUS_LABELS } from '../../shared/evaluation/review-status-badge.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { formatNumber, formatSigned } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { toast } from '../../ui/toast.tsx';

/** An assessment and one of its questions. */
export interface ClassScope {
  id: number | string;
  question_id: number | string;
}

const CHANGES: Record<RubricChange['kind'], string> = {
  added: '추가',
  removed: '삭제',
  reworded: '내용 바뀜',
  reweighted: '비중 바뀜',
  other: '바뀜',
};

interface OutdatedRubricNoticeProps {
  scope: ClassScope;
  beforeOpening?: () => unknown;
  children: ReactNode;
}

/** Says that answers are marked by an earlier rubric, and leads to the preview of applying the present one. */
export function OutdatedRubricNotice({ scope, beforeOpening, children }: OutdatedRubricNoticeProps) {
  const [isOpen, setOpen] = useState(false);
  function open() {
    beforeOpening?.();
    setOpen(true);
  }
  return (
    <>
      <Alert
        tone="warning"
        className="py-1.5!"
        action={
          <Button variant="secondary" size="sm" onClick={open}>
            새 기준 미리 보기
          </Button>
        }
      >
        {children}
      </Alert>
      {isOpen && <RubricChangeDialog scope={scope} onClose={() => setOpen(false)} />}
    </>
  );
}

function RubricChangeDialog({ scope: params, onClose }: { scope: ClassScope; onClose: () => void }) {
  const query = useApi('GET /assessments/:id/questions/:question_id/rubric-change', { params }, { gcTime: 0 });
  const [includesApproved, setIncludesApproved] = useState(false);
  const all = query.data?.answers ?? [];
  const approved = all.filter(({ status }) => status === 'approved');
  const chosen = includesApproved ? all : all.filter((move) => !approved.includes(move));
  const applying = useMutation({
    mutationFn: () =>
      api('POST /assessments/:id/questions/:question_id/rubric-change', {
        params,
        body: { question_version: query.data?.question_version, include_approved: includesApproved },
      }),
    onSuccess({ answers }) {
      const again = answers.filter(({ waits_for }) => waits_for === 'judge').length;
      toast.success(
        `답안 ${answers.length}건에 새 기준을 적용했습니다`,
        again ? `${again}건은 다시 채점합니다.` : undefined,
      );
      onClose();
    },
    onError: () => query.refetch(),
  });

  const reopened = approved.filter(({ waits_for }) => waits_for).length;
  return (
    <Dialog
      open
      onClose={onClose}
      title="바뀐 채점 기준 적용"
      description="이 평가에서 이 문제에 낸 답안에만 적용합니다. 선생님의 판정과 직접 입력한 최종 점수는 그대로 남습니다."
      footer={
        <>
          <Button variant="secondary" onClick={onClose}>
            취소
          </Button>
          <Button disabled={chosen.length === 0} loading={applying.isPending} onClick={() => applying.mutate()}>
            답안 {chosen.length}건에 적용
          </Button>
        </>
      }
    >
      <QueryView query={query} errorMessage="미리 보기를 불러오지 못했습니다." back={false}>
        {({ changes }) => (
          <div className="space-y-4 text-sm">
            {applying.error && <Alert tone="danger">{errorMessage(applying.error, '적용하지 못했습니다.')}</Alert>}
            <ul aria-label="바뀐 내용" className="space-y-1.5">
              {changes.map(({ kind, text, detail }) => (
                <li key={`${kind} ${text} ${detail}`} className="flex items-start gap-2">
                  <Badge>{CHANGES[kind]}</Badge>
                  <span className="min-w-0">
                    {text} {detail && <span className="block text-ink-muted">{detail}</span>}
                  </span>
                </li>
              ))}
            </ul>
            {chosen.some(({ waits_for }) => waits_for === 'judge') && (
              <Alert>아직 판정이 없는 내용이 있어 다시 채점해야 하는 답안은, 새 점수를 미리 알 수 없습니다.</Alert>
            )}
            {approved.length > 0 && (
              <Checkbox
                label={`${REVIEW_STATUS_LABELS.approved} 답안 ${approved.length}건에도 적용`}
                hint={`학생이 이미 볼 수 있는 결과가 바뀝니다.${reopened ? ` ${reopened}건은 검수가 취소되어 ${REVIEW_STATUS_LABELS.pending_review}로 돌아갑니다.` : ''}`}
                checked={includesApproved}
                onChange={(event) => setIncludesApproved(event.target.checked)}
              />
            )}
            {all.length === 0 && <p className="text-ink-muted">모든 답안이 지금의 기준으로 채점되어 있습니다.</p>}
            <ul aria-label="점수 변화" className="divide-y border-t empty:hidden">
              {chosen.toSorted(largestMoveFirst).map((move) => (
                <li key={move.review_id} className="flex flex-wrap justify-between gap-x-3 py-1.5">
                  <span>{move.student_name}</span> <span className="text-ink-soft">{describeMove(move)}</span>
                </li>
              ))}
            </ul>
          </div>
        )}
      </QueryView>
    </Dialog>
  );
}

const sizeOf = ({ before, after }: ScoreMove) => (before === null || after === null ? 0 : Math.abs(after - before));
const largestMoveFirst = (a: ScoreMove, b: ScoreMove) => sizeOf(b) - sizeOf(a);

function describeMove({ before, after, waits_for, is_typed }: ScoreMove): string {
  const from = before === null ? '점수 없음' : `${formatNumber(before)}점`;
  if (is_typed) return `${from} 그대로 (직접 입력한 점수)`;
  if (waits_for) return `${from} → ${waits_for === 'judge' ? '다시 채점한 뒤' : '선생님이 판정한 뒤'} 정해짐`;
  if (before === null || after === null || after === before) return `${from} 그대로`;
  return `${from} → ${formatNumber(after)}점 (${formatSigned(roundScore(after - before))})`;
}
