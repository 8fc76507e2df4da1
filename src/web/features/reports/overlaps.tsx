import { useState } from 'react';
import { Link } from 'react-router';
import type { Overlap } from '../../../contract/calls/lesson.ts';
import { questionLabel } from '../../../contract/question-heading.ts';
import { useApi } from '../../api/queries.ts';
import { segmentText } from '../../shared/evaluation/segments.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { formatNumber } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { Spinner } from '../../ui/spinner.tsx';

const nameOf = ({ student_name }: Overlap['other']) => student_name ?? '예시 답안';
const pairOf = ({ answer, other }: Overlap) => `${nameOf(answer)} · ${nameOf(other)}`;
const extentOf = ({ number, title, characters }: Overlap) =>
  `${questionLabel(number, title)} · ${formatNumber(characters)}자 겹침`;

export function OverlapSection({ assessmentId }: { assessmentId: string }) {
  const query = useApi(
    'GET /assessments/:id/overlaps',
    { params: { id: assessmentId } },
    { refetchOnWindowFocus: false },
  );
  const [opened, open] = useState<Overlap>();
  return (
    <Section
      title="겹치는 답안"
      description="다른 학생의 답안이나 예시 답안과 길게 겹치는 논술 답안입니다. 학생에게는 보이지 않고, 점수도 바뀌지 않습니다."
    >
      <QueryView query={query} back={false} skeleton={<Spinner label="답안을 비교하는 중" />}>
        {({ items, total, answer_count, capped }) => (
          <>
            <ul aria-label="겹치는 답안" className="mb-3 divide-y border-y empty:hidden">
              {items.map((overlap) => (
                <li
                  key={`${overlap.answer.review_id} ${overlap.other.review_id}`}
                  className="flex items-center gap-3 py-2.5"
                >
                  <div className="min-w-0 flex-1">
                    <p className="font-semibold">{pairOf(overlap)}</p>
                    <p className="text-ink-muted text-sm">{extentOf(overlap)}</p>
                  </div>
                  <Button variant="secondary" size="sm" onClick={() => open(overlap)}>
                    나란히 보기
                  </Button>
                </li>
              ))}
            </ul>
            <p className="text-ink-muted text-sm">
              {capped && '최근 '}답안 {formatNumber(answer_count)}건을 비교했습니다.{' '}
              {total === 0 && '길게 겹치는 답안은 없습니다. '}
              {total > items.length && `${formatNumber(total)}쌍 가운데 많이 겹치는 ${items.length}쌍입니다. `}
              글로 옮기지 않은 사진 답안과, 말을 바꾸어 옮긴 글은 찾지 못합니다.
            </p>
          </>
        )}
      </QueryView>
      {opened && (
        <Dialog
          open
          size="lg"
          title={pairOf(opened)}
          description={`${extentOf(opened)}. 제시문과 논제에 있는 말은 세지 않았습니다. 수업에서 함께 배운 문장일 수도 있으니 학생에게 먼저 물어보세요.`}
          onClose={() => open(undefined)}
        >
          <div className="grid gap-6 sm:grid-cols-2">
            <Side side={opened.answer} />
            <Side side={opened.other} />
          </div>
        </Dialog>
      )}
    </Section>
  );
}

function Side({ side }: { side: Overlap['other'] }) {
  return (
    <div className="min-w-0">
      <h3 className="mb-2 flex flex-wrap items-baseline gap-x-2 border-b pb-2 text-sm">
        <b className="text-base">{nameOf(side)}</b>
        <span className="text-ink-muted">글의 {side.percent}%</span>
        {side.review_id && (
          <Link to={`/evaluations/${side.review_id}/review`} className="link ml-auto">
            첨삭 열기
          </Link>
        )}
      </h3>
      <p className="whitespace-pre-wrap leading-loose">
        {segmentText(side.text, side.spans).map(({ start, text, ranges }) =>
          ranges.length > 0 ? (
            <mark key={start} className="bg-highlight text-ink underline decoration-warning-fill underline-offset-4">
              {text}
            </mark>
          ) : (
            text
          ),
        )}
      </p>
    </div>
  );
}
