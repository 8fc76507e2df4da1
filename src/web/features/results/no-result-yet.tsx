import type { UseQueryResult } from '@tanstack/react-query';
import { Clock, LoaderCircle, Sparkles } from 'lucide-react';
import type { StudentReview } from '../../../contract/calls/reviews.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { resultState } from './result-state.ts';
import { useRequestMarking } from './use-request-marking.ts';

const TITLE = '평가 준비 중입니다.';
const AFTER_APPROVAL = '선생님의 첨삭을 기다리고 있습니다. 검수가 끝나면 점수와 첨삭이 이곳에 공개됩니다.';

interface NoResultYetProps {
  review: StudentReview | undefined;
  /** The request for the review. */
  query: UseQueryResult<unknown>;
}

/** Why there is no result on show, and what will bring one. */
export function NoResultYet({ review, query }: NoResultYetProps) {
  const request = useRequestMarking();
  if (!review) {
    return (
      <QueryView query={query} errorMessage="평가 결과를 불러오지 못했습니다." back={false}>
        {() => null}
      </QueryView>
    );
  }
  switch (resultState(review)) {
    case 'awaiting-approval':
      return <EmptyState icon={Clock} title={TITLE} description={AFTER_APPROVAL} />;
    case 'awaiting-teacher':
      return (
        <EmptyState
          icon={Clock}
          title="선생님의 채점을 기다리고 있습니다."
          description="이 답안은 자동으로 채점하지 않습니다. 선생님이 채점하면 점수와 첨삭이 이곳에 나타납니다."
        />
      );
    case 'analyzing':
      return (
        <EmptyState
          icon={LoaderCircle}
          title={TITLE}
          description={review.released ? '답안을 분석 중입니다. 끝나면 이 화면에 바로 나타납니다.' : AFTER_APPROVAL}
          className="[&_svg]:motion-safe:animate-spin"
        />
      );
    default:
      return (
        <EmptyState
          icon={Sparkles}
          title={TITLE}
          description="아직 평가 결과가 없습니다."
          action={
            <Button loading={request.isPending} onClick={() => request.mutate([review.answer_id])}>
              AI 평가 요청
            </Button>
          }
        />
      );
  }
}
