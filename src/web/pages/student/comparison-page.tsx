import { useParams } from 'react-router';
import { byRole } from '../../../contract/by-role.ts';
import type { StudentReview } from '../../../contract/calls/reviews.ts';
import { questionHeading } from '../../../contract/question-heading.ts';
import { useApi } from '../../api/queries.ts';
import { PhotoChanges } from '../../features/rewriting/photo-changes.tsx';
import { PointChanges } from '../../features/rewriting/point-changes.tsx';
import { ScoreChanges } from '../../features/rewriting/score-changes.tsx';
import { TextChanges } from '../../features/rewriting/text-changes.tsx';
import { whileUnsettled } from '../../shared/evaluation/marking-state.ts';
import { useCurrentUser } from '../../shared/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

/** A rewrite against the answer before it, for its student and for staff. */
export function ComparisonPage() {
  const { answerId = '' } = useParams();
  const user = useCurrentUser();
  const query = useApi(
    'GET /answers/:id/comparison',
    { params: { id: answerId } },
    { refetchInterval: ({ state }) => whileUnsettled([state.data?.after]) },
  );
  const resultOf = ({ submission_id, answer_id }: StudentReview) =>
    byRole(user, {
      student: `/student/submissions/${submission_id}/answers/${answer_id}`,
      owner: `/submissions/${submission_id}/answer/${answer_id}`,
      assistant: '/evaluations',
      teacher: `/submissions/${submission_id}/answer/${answer_id}`,
    });
  return (
    <QueryView query={query} errorMessage="비교할 답안을 불러올 수 없습니다.">
      {(comparison) => {
        const { round, before, after } = comparison;
        return (
          <>
            <PageHeader
              title="다시 쓰기 비교"
              badge={<Badge tone="accent">{round}회째</Badge>}
              description={`${after.submission_user_name} · ${after.submission_exam_title} · ${questionHeading(after.question_number, after.question_title)}`}
              actions={
                <>
                  <ButtonLink variant="secondary" to={resultOf(before)}>
                    이전 글의 첨삭
                  </ButtonLink>
                  <ButtonLink variant="secondary" to={resultOf(after)}>
                    다시 쓴 글의 첨삭
                  </ButtonLink>
                </>
              }
            />
            <div className="relative space-y-4">
              <ScoreChanges comparison={comparison} />
              <PointChanges comparison={comparison} />
              {before.answer_content && after.answer_content && (
                <TextChanges before={before.answer_content} after={after.answer_content} />
              )}
              <PhotoChanges comparison={comparison} />
            </div>
          </>
        );
      }}
    </QueryView>
  );
}
