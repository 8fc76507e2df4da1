import { UserPlus, Users } from 'lucide-react';
import { useState } from 'react';
import type { Assessment, Participant } from '../../../contract/calls/assessments.ts';
import { api } from '../../api/client.ts';
import { useUrlList } from '../../shared/url-list.tsx';
import { useRemoval } from '../../shared/use-removal.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { formatDate, formatDateTime } from '../../ui/format.ts';
import { Pagination } from '../../ui/pagination.tsx';
import { SearchInput } from '../../ui/search-input.tsx';
import { AddParticipantsDialog } from './add-participants-dialog.tsx';
import { STATUSES, statusOf } from './participant-status.ts';

const hrefOf = ({ submission_id }: Participant) => (submission_id ? `/submissions/${submission_id}` : undefined);

const folded = (text: string) => text.normalize('NFC').toLowerCase();

const COLUMNS: Column<Participant>[] = [
  { header: '이름', cell: ({ student }) => student.name },
  { header: '학번', cell: ({ student }) => student.student_number ?? '-' },
  {
    header: '상태',
    cell: (participant) => {
      const { label, tone } = STATUSES[statusOf(participant)];
      return <Badge tone={tone}>{label}</Badge>;
    },
  },
  { header: '배정일', nowrap: true, cell: ({ invited_at }) => formatDate(invited_at) },
  { header: '시작 시각', nowrap: true, cell: ({ started_at }) => formatDateTime(started_at) },
  { header: '제출 시각', nowrap: true, cell: ({ submitted_at }) => formatDateTime(submitted_at) },
];

/** An assessment comes with all its participants, so this list is searched and paged in the browser. */
export function ParticipantList({ assessment }: { assessment: Assessment }) {
  const [adding, setAdding] = useState(false);
  const list = useUrlList();
  const { skip, limit } = list.paging;
  const matches = assessment.participants.filter(({ student }) =>
    folded(`${student.name} ${student.student_number ?? ''}`).includes(folded(list.search)),
  );
  const actions: Column<Participant> = {
    header: '작업',
    actions: true,
    cell: (participant) => <RowAction assessmentId={assessment.id} participant={participant} />,
  };
  return (
    <Section
      plain
      title="참여자"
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
      <DataTable
        label="참여자"
        columns={[...COLUMNS, actions]}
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

function RowAction({ assessmentId, participant }: { assessmentId: number; participant: Participant }) {
  const { student, student_id } = participant;
  const removal = useRemoval({
    question: {
      title: `${student.name} 학생을 이 평가에서 제외하시겠습니까?`,
      description: '학생의 평가 목록에서 이 평가가 사라집니다. 학생 정보와 다른 평가의 답안은 그대로 남습니다.',
      confirmLabel: '제외',
    },
    remove: () => api('DELETE /assessments/:id/participants/:student_id', { params: { id: assessmentId, student_id } }),
    done: '참여자 제외 완료',
    failure: '참여자 제외에 실패했습니다.',
  });
  const href = hrefOf(participant);
  if (href) {
    return (
      <ButtonLink variant="secondary" size="sm" to={href}>
        답안 보기
      </ButtonLink>
    );
  }
  if (statusOf(participant) !== 'absent') return null;
  return (
    <Button variant="secondary" size="sm" aria-label={`${student.name} 제외`} {...removal}>
      제외
    </Button>
  );
}
