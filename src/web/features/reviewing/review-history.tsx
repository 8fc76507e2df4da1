import type { Review, ReviewAction } from '../../../contract/calls/reviews.ts';
import type { KeyedDecisions } from '../../../contract/keyed-decisions.ts';
import { differences } from '../../../contract/merge.ts';
import { useApi } from '../../api/queries.ts';
import { DifferenceList } from '../../shared/revisions/difference-list.tsx';
import { Button } from '../../ui/button.tsx';
import { formatDateTime, formatNumber } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { toast } from '../../ui/toast.tsx';
import { decisionLabels } from './decision-labels.ts';
import { whileShown } from './review-cache.ts';
import type { ReviewEditor } from './use-review-editor.ts';

const ACTIONS: Record<ReviewAction, string> = {
  saved: '리뷰 저장',
  approved: '검수 완료',
  withdrawn: '검수 취소',
  rerun: '재평가 요청',
};

/** Strokes cannot be read as words, so each side shows how many it has that the other lacks. */
function comparable(one: KeyedDecisions, other: KeyedDecisions): [unknown, unknown] {
  const apartFrom = ({ strokes, ...rest }: KeyedDecisions, beside: KeyedDecisions) => {
    const shared = new Set(beside.strokes.map(({ id }) => id));
    const own = strokes.filter(({ id }) => !shared.has(id)).length;
    return { ...rest, strokes: own > 0 ? `${beside === other ? '그때' : '지금'}에만 있는 ${own}획` : null };
  };
  return [apartFrom(one, other), apartFrom(other, one)];
}

/** Who did what, and each earlier state of the marking with a way to bring it back into the form. */
export function ReviewHistory({ review, editor }: { review: Review; editor: ReviewEditor }) {
  const query = useApi('GET /reviews/:id/revisions', { params: { id: review.id } }, { refetchInterval: whileShown });
  return (
    <div className="space-y-5 text-sm">
      {review.history.length === 0 && <p className="text-ink-muted">아직 선생님이 저장한 기록이 없습니다.</p>}
      <ol aria-label="첨삭 기록" className="divide-y empty:hidden">
        {review.history.map(({ action, hands_in, teacher_name, score, at }) => (
          <li key={`${at} ${action}`} className="flex flex-wrap gap-x-3 py-2">
            <strong className="font-semibold">{hands_in ? '승인 요청' : ACTIONS[action]}</strong> {teacher_name}
            {score !== null && ` · ${formatNumber(score)}점`}
            <span className="ml-auto text-ink-muted">{formatDateTime(at)}</span>
          </li>
        ))}
      </ol>
      <QueryView query={query} errorMessage="이전 내용을 불러오지 못했습니다." back={false}>
        {({ revisions, set_aside }) => {
          const earlier = [
            ...set_aside.map((row) => ({ ...row, title: '다른 내용으로 바꾸기 전의 내 임시 저장' })),
            ...revisions.map((row) => ({ ...row, title: `${row.replaced_by} 선생님이 저장하기 전` })),
          ]
            .map((row) => ({ ...row, changes: differences(...comparable(row.value, editor.work.decisions)) }))
            .filter(({ changes }) => changes.length > 0)
            .sort((a, b) => b.replaced_at.localeCompare(a.replaced_at));
          return (
            earlier.length > 0 && (
              <section aria-label="이전 내용">
                <h3 className="font-semibold">이전 내용</h3>
                {earlier.map(({ title, version, value, changes, replaced_at }, index) => (
                  <details key={`${title} ${version}`} open={index === 0} className="border-b py-2 last:border-b-0">
                    <summary className="cursor-pointer">
                      {title} <span className="text-ink-muted">{formatDateTime(replaced_at)}</span>
                    </summary>
                    <div className="mt-2 space-y-2">
                      <DifferenceList
                        differences={changes}
                        labels={decisionLabels(editor.subject)}
                        sides={{ mine: '그때', theirs: '지금' }}
                      />
                      <Button
                        variant="secondary"
                        size="sm"
                        onClick={() => {
                          editor.restore(value);
                          toast.success('그때의 내용을 불러왔습니다', '저장해야 반영됩니다.');
                        }}
                      >
                        이 내용 불러오기
                      </Button>
                    </div>
                  </details>
                ))}
              </section>
            )
          );
        }}
      </QueryView>
    </div>
  );
}
