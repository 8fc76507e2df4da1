import type { Dashboard } from '../../../contract/calls/dashboard.ts';
import { AttentionBadge, ReviewStatusBadge } from '../../shared/evaluation/review-status-badge.tsx';
import { Badge } from '../../ui/badge.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { formatDateTime, formatNumber } from '../../ui/format.ts';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { answerTitle, Lines, LinkLine, reviewPath } from './lines.tsx';

interface SubmitterProps {
  line: { student_name: string; is_practice: boolean; submitted_at: string; needs_attention?: boolean };
  title: string;
}

function Submitter({ line, title }: SubmitterProps) {
  return (
    <div className="min-w-0 flex-1">
      <p className="flex flex-wrap items-center gap-x-2">
        <span className="font-semibold">{line.student_name}</span>
        {line.needs_attention && <AttentionBadge />}
        {line.is_practice && <Badge>개인 연습</Badge>}
        <span className="text-ink-muted text-xs">{formatDateTime(line.submitted_at)}</span>
      </p>
      <p className="line-clamp-2 text-ink-soft text-sm">{title}</p>
    </div>
  );
}

export function WaitingAnswers({ waiting }: Pick<Dashboard, 'waiting'>) {
  const [first] = waiting.items;
  return (
    <Section
      title="첨삭을 기다리는 답안"
      description="확인이 필요한 답안과 배정한 평가부터, 제출한 순서대로"
      actions={
        first && (
          <>
            <ButtonLink to="/evaluations?status=pending_review" variant="ghost" size="sm">
              모두 보기
            </ButtonLink>
            <ButtonLink to={reviewPath(first)} size="sm">
              첨삭 시작
            </ButtonLink>
          </>
        )
      }
    >
      <Lines empty="첨삭을 기다리는 답안이 없습니다.">
        {waiting.items.map((line) => (
          <LinkLine key={line.review_id} to={reviewPath(line)}>
            <Submitter line={line} title={answerTitle(line)} />
            {line.score !== null && (
              <p className="shrink-0 text-right text-ink-muted text-xs">
                자동 채점
                <span className="block font-semibold text-base text-ink">{formatNumber(line.score)}점</span>
              </p>
            )}
          </LinkLine>
        ))}
      </Lines>
    </Section>
  );
}

export function Unsubmitted({ unsubmitted }: Pick<Dashboard, 'unsubmitted'>) {
  return (
    <Section title="아직 제출하지 않은 학생" description="최근에 배정한 평가 기준">
      <Lines empty="제출을 기다리는 학생이 없습니다.">
        {unsubmitted.items.map(({ assessment_id, title, participant_count, missing_count, names }) => {
          const submitted = participant_count - missing_count;
          return (
            <LinkLine key={assessment_id} to={`/assessments/${assessment_id}`}>
              <div className="min-w-0 flex-1 space-y-1">
                <p className="line-clamp-2 font-semibold">{title}</p>
                <div className="flex items-center gap-3 text-ink-muted text-xs">
                  <ProgressBar label="제출한 학생" value={submitted} max={participant_count} className="flex-1" />
                  {submitted} / {participant_count}명 제출
                </div>
                <p className="text-ink-soft text-sm">
                  {names.join(', ')}
                  {missing_count > names.length && ` 외 ${formatNumber(missing_count - names.length)}명`}
                </p>
              </div>
            </LinkLine>
          );
        })}
      </Lines>
    </Section>
  );
}

export function RecentWork({ recent }: Pick<Dashboard, 'recent'>) {
  return (
    <Section title="최근 제출">
      <Lines empty="아직 제출된 답안이 없습니다.">
        {recent.map((line) => (
          <LinkLine key={line.submission_id} to={`/submissions/${line.submission_id}`}>
            <Submitter line={line} title={line.assessment_title} />
            <ReviewStatusBadge status={line.approved ? 'approved' : 'pending_review'} />
          </LinkLine>
        ))}
      </Lines>
    </Section>
  );
}
