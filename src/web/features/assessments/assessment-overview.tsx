import { CircleCheck, PenLine, Percent, Users } from 'lucide-react';
import { Link } from 'react-router';
import type { Assessment, Participant } from '../../../contract/calls/assessments.ts';
import { statusOf } from '../../../contract/participant-status.ts';
import { completionRate } from '../../../contract/scores.ts';
import { Section } from '../../ui/card.tsx';
import { DescriptionList } from '../../ui/description-list.tsx';
import { formatDate, formatDateTime } from '../../ui/format.ts';
import { Stat } from '../../ui/stat.tsx';
import { RELEASE_LABELS } from './assessment-fields.tsx';

interface AssessmentOverviewProps {
  assessment: Assessment;
  participants: readonly Participant[];
}

export function AssessmentOverview({ assessment, participants }: AssessmentOverviewProps) {
  const { exam_paper: paper, duration_minutes, settings, description } = assessment;
  const submitted = participants.filter(({ has_submitted }) => has_submitted).length;
  const writing = participants.filter((participant) => statusOf(participant) === 'writing').length;
  const chosen = assessment.question_ids
    ? ` (${assessment.questions.map(({ question_number }) => question_number).join(', ')}번)`
    : '';
  const paperLink = assessment.exam_paper_deleted ? (
    `${paper.title} (삭제된 시험지)`
  ) : (
    <Link to={`/exam-papers/${paper.id}`} className="link">
      {paper.title}
    </Link>
  );
  return (
    <>
      <section aria-label="응시 현황" className="grid grid-cols-2 gap-3 md:grid-cols-4">
        <Stat label="참여자" icon={Users} value={participants.length} unit="명" />
        <Stat label="응시 중" icon={PenLine} tone="info" value={writing} unit="명" />
        <Stat label="제출 완료" icon={CircleCheck} tone="success" value={submitted} unit="명" />
        <Stat label="완료율" icon={Percent} value={completionRate(submitted, participants.length)} unit="%" />
      </section>
      <Section title="평가 정보">
        <DescriptionList
          columns={4}
          items={[
            { label: '시험지', value: paperLink },
            { label: '대학교', value: `${assessment.university_name} ${paper.year}학년도` },
            { label: '문제 수', value: `${assessment.question_count}개${chosen}` },
            { label: '시험 시간', value: duration_minutes ? `${duration_minutes}분` : '제한 없음' },
            { label: '응시 시작', value: settings.opens_at ? formatDateTime(settings.opens_at) : '배정 즉시' },
            { label: '제출 마감', value: settings.due_at ? formatDateTime(settings.due_at) : '없음' },
            { label: '결과 공개 방식', value: RELEASE_LABELS[settings.result_release] },
            { label: '생성일', value: formatDate(assessment.created_at) },
            ...(description ? [{ label: '설명', value: description, wide: true }] : []),
          ]}
        />
      </Section>
    </>
  );
}
