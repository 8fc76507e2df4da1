import { CircleCheck, PenLine, Percent, Users } from 'lucide-react';
import { Link } from 'react-router';
import type { Assessment } from '../../../contract/calls/assessments.ts';
import { completionRate } from '../../../contract/scores.ts';
import { Section } from '../../ui/card.tsx';
import { DescriptionList } from '../../ui/description-list.tsx';
import { formatDate } from '../../ui/format.ts';
import { Stat } from '../../ui/stat.tsx';
import { RELEASE_LABELS } from './assessment-fields.tsx';
import { statusOf } from './participant-status.ts';

export function AssessmentOverview({ assessment }: { assessment: Assessment }) {
  const { exam_paper: paper, participants, participant_count, submission_count, description } = assessment;
  const writing = participants.filter((participant) => statusOf(participant) === 'writing').length;
  const paperLink = (
    <Link to={`/exam-papers/${paper.id}`} className="link">
      {paper.title}
    </Link>
  );
  return (
    <>
      <section aria-label="응시 현황" className="grid grid-cols-2 gap-3 md:grid-cols-4">
        <Stat label="참여자" icon={Users} value={participant_count} unit="명" />
        <Stat label="응시 중" icon={PenLine} tone="info" value={writing} unit="명" />
        <Stat label="제출 완료" icon={CircleCheck} tone="success" value={submission_count} unit="명" />
        <Stat label="완료율" icon={Percent} value={completionRate(submission_count, participant_count)} unit="%" />
      </section>
      <Section title="평가 정보">
        <DescriptionList
          columns={3}
          items={[
            { label: '시험지', value: paperLink },
            { label: '대학교', value: `${assessment.university_name} ${paper.year}학년도` },
            { label: '문제 수', value: `${assessment.question_count}개` },
            { label: '시험 시간', value: paper.duration_minutes ? `${paper.duration_minutes}분` : '미지정' },
            { label: '결과 공개 방식', value: RELEASE_LABELS[assessment.settings.result_release] },
            { label: '생성일', value: formatDate(assessment.created_at) },
            ...(description ? [{ label: '설명', value: description, wide: true }] : []),
          ]}
        />
      </Section>
    </>
  );
}
