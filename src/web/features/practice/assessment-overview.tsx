import { PenLine } from 'lucide-react';
import type { StudentAssessment } from '../../../contract/calls/assessments.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { OwnLateAnswers } from '../../shared/late-answers/own-late-answers.tsx';
import { AssessmentFacts } from '../../shared/timing/assessment-facts.tsx';
import { useAdmission } from '../../shared/timing/use-admission.ts';
import { Alert } from '../../ui/alert.tsx';
import { BackButton } from '../../ui/back-button.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { PageHeader } from '../../ui/page-header.tsx';
import { STANDINGS, StandingBadge, standingOf } from './standing.tsx';

const BACK = { to: '/student/assessments', label: '평가 목록' };

interface AssessmentOverviewProps {
  assessment: StudentAssessment;
  starting: boolean;
  onStart: () => void;
}

/** What an assessment is and where the student stands in it, with the next step. */
export function AssessmentOverview({ assessment, starting, onStart }: AssessmentOverviewProps) {
  const standing = standingOf(assessment);
  const { open, advice } = useAdmission(assessment);
  if (standing === 'outside') return <NotParticipant />;
  const { action } = STANDINGS[standing === 'expired' ? (assessment.started_at ? 'in_progress' : 'pending') : standing];

  return (
    <>
      <PageHeader
        title={assessment.title}
        description={assessment.description}
        back={BACK}
        badge={<StandingBadge standing={standing} automatic={assessment.auto_submitted} />}
        actions={
          standing === 'completed' ? (
            <ButtonLink size="lg" to={`/student/submissions/${assessment.submission_id}/results`}>
              {action}
            </ButtonLink>
          ) : (
            <Button
              size="lg"
              icon={PenLine}
              loading={starting}
              disabled={!open && !assessment.started_at}
              onClick={onStart}
            >
              {action}
            </Button>
          )
        }
      />
      <div className="space-y-5">
        {standing === 'completed' && (
          <Alert tone="success" title="이미 제출됨">
            {formatDateTime(assessment.submitted_at)}에{' '}
            {assessment.auto_submitted ? '시간이 끝나 자동으로 제출되었습니다.' : '제출했습니다.'}{' '}
            {MESSAGES.alreadySubmitted}
          </Alert>
        )}
        {standing !== 'completed' && advice && <Alert tone={open ? 'info' : 'warning'}>{advice}</Alert>}
        <OwnLateAnswers assessmentId={assessment.id} isPractice={assessment.kind === 'practice'} />
        <Section title="시험 정보">
          <AssessmentFacts assessment={assessment} />
        </Section>
        {standing !== 'completed' && (
          <Section title="응시 안내">
            <ul className="list-disc space-y-1.5 pl-5 text-ink-soft marker:text-control">
              <li>쓰는 글은 자동으로 저장됩니다. 중간에 나가도 다른 기기에서 이어 쓸 수 있습니다.</li>
              <li>제출은 한 번만 할 수 있고, 작성하지 않은 문항은 0점으로 계산됩니다.</li>
              <li>
                {assessment.settings.result_release === 'immediate'
                  ? '제출하면 자동 채점 결과를 바로 볼 수 있습니다.'
                  : '결과는 선생님이 첨삭을 마친 뒤에 공개됩니다.'}
              </li>
            </ul>
          </Section>
        )}
      </div>
    </>
  );
}

export function NotParticipant() {
  return (
    <>
      <PageHeader title="평가" back={BACK} badge={<StandingBadge standing="outside" />} />
      <Alert tone="danger" title={MESSAGES.notParticipant} action={<BackButton to={BACK.to} />}>
        이 평가를 봐야 한다면 선생님께 문의해주세요.
      </Alert>
    </>
  );
}
