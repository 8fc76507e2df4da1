import { UserPlus, Users } from 'lucide-react';
import { useState } from 'react';
import type { Assessment, Participant } from '../../../contract/calls/assessments.ts';
import { api } from '../../api/client.ts';
import { describeWork } from '../../shared/describe-work.ts';
import { LateAnswersButton } from '../../shared/late-answers/late-answers-button.tsx';
import { useUrlList } from '../../shared/url-list.tsx';
import { useRemoval } from '../../shared/use-removal.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatTime } from '../../ui/format.ts';
import { Pagination } from '../../ui/pagination.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { AddParticipantsDialog } from './add-participants-dialog.tsx';
import { participantColumns } from './participant-columns.tsx';
import { ExtendDialog, ReopenDialog } from './time-dialogs.tsx';
import type { LiveParticipant, Progress } from './use-progress.ts';

const TIME_CHANGES = {
  extend: { label: '시간 연장', Dialog: ExtendDialog },
  reopen: { label: '다시 열기', Dialog: ReopenDialog },
};

const hrefOf = ({ submission_id }: Participant) => (submission_id ? `/submissions/${submission_id}` : undefined);

const folded = (text: string) => text.normalize('NFC').toLowerCase();

/** An assessment comes with all its participants, so this list is searched and paged in the browser. */
export function ParticipantList({ assessment, progress }: { assessment: Assessment; progress: Progress }) {
  const [adding, setAdding] = useState(false);
  const list = useUrlList();
  const { skip, limit } = list.paging;
  const matches = progress.participants.filter(({ student }) =>
    folded(`${student.name} ${student.student_number ?? ''}`).includes(folded(list.search)),
  );
  const actions: Column<LiveParticipant> = {
    header: '작업',
    actions: true,
    className: 'md:*:flex-col md:*:items-stretch',
    cell: (participant) => <RowAction assessment={assessment} participant={participant} />,
  };
  return (
    <Section
      plain
      title="참여자"
      description="3초마다 새로 고칩니다. 분량은 띄어쓰기를 포함합니다."
      actions={
        <>
          <SearchInput
            label="참여자 검색"
            className="w-44 sm:w-56"
            value={list.search}
            onChange={(search) => list.set('search', search)}
          />
          {assessment.kind === 'assigned' && (
            <Button icon={UserPlus} onClick={() => setAdding(true)}>
              학생 추가
            </Button>
          )}
        </>
      }
    >
      {progress.interrupted && (
        <Alert tone="warning" title="현황을 새로 불러오지 못하고 있습니다" className="mb-3">
          {progress.readAt && `${formatTime(progress.readAt)}의 현황입니다. `}연결되면 자동으로 이어집니다.
        </Alert>
      )}
      <DataTable
        label="참여자"
        columns={[...participantColumns(assessment.question_count, progress.readAt), actions]}
        rows={matches.slice(skip, skip + limit)}
        rowKey={({ id }) => id}
        rowHref={hrefOf}
        empty={<EmptyState icon={Users} title={list.search ? '검색 결과가 없습니다' : '참여하는 학생이 없습니다'} />}
      />
      <Pagination skip={skip} limit={limit} total={matches.length} onChange={list.setSkip} />
      {adding && <AddParticipantsDialog assessment={assessment} onClose={() => setAdding(false)} />}
    </Section>
  );
}

function RowAction({ assessment, participant }: { assessment: Assessment; participant: LiveParticipant }) {
  const { student, student_id } = participant;
  // Chosen at the click, so that time running out cannot turn an open extension into a reopening.
  const [changing, setChanging] = useState<keyof typeof TIME_CHANGES | null>(null);
  const TimeDialog = changing && TIME_CHANGES[changing].Dialog;
  const removal = useRemoval({
    question: async () => {
      const query = { assessment_id: assessment.id };
      const lost = describeWork(await api('GET /users/:id/work', { params: { id: student_id }, query }));
      return {
        title: `${student.name} 학생을 이 평가에서 제외하시겠습니까?`,
        description: `학생의 평가 목록에서 이 평가가 사라집니다. ${lost && `이 평가에 올려 둔 ${lost}도 함께 삭제됩니다. `}학생 정보와 다른 평가의 답안은 그대로 남습니다.`,
        confirmLabel: '제외',
      };
    },
    remove: () =>
      api('DELETE /assessments/:id/participants/:student_id', { params: { id: assessment.id, student_id } }),
    done: '참여자 제외 완료',
    failure: '참여자 제외에 실패했습니다.',
  });
  const href = hrefOf(participant);
  const ended = participant.has_submitted || participant.expired;
  const timed = assessment.duration_minutes !== null || participant.deadline_at !== null;
  const change = ended ? 'reopen' : 'extend';
  return (
    <>
      {(ended ? assessment.kind === 'assigned' : timed) && (
        <Button
          variant="secondary"
          size="sm"
          aria-label={`${student.name} ${TIME_CHANGES[change].label}`}
          onClick={() => setChanging(change)}
        >
          {TIME_CHANGES[change].label}
        </Button>
      )}
      <LateAnswersButton
        assessmentId={assessment.id}
        studentId={student_id}
        studentName={student.name}
        count={participant.late_answers ?? 0}
      />
      {href && (
        <ButtonLink variant="secondary" size="sm" to={href}>
          답안 보기
        </ButtonLink>
      )}
      {!href && !participant.started_at && (
        <Button variant="secondary" size="sm" aria-label={`${student.name} 제외`} {...removal}>
          제외
        </Button>
      )}
      {TimeDialog && <TimeDialog assessment={assessment} participant={participant} onClose={() => setChanging(null)} />}
    </>
  );
}
