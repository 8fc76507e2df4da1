import { History, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { User } from '../../../contract/calls/users.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { describeWork } from '../../shared/describe-work.ts';
import { HistoryDialog } from '../../shared/revisions/history-dialog.tsx';
import { useRemoval } from '../../shared/use-removal.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { DescriptionList } from '../../ui/description-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { formatDate, formatNumber } from '../../ui/format.ts';
import { toast } from '../../ui/toast.tsx';
import { providerName } from './login-method.ts';
import { StudentForm } from './student-form.tsx';

export function StudentInfo({ student }: { student: User }) {
  return (
    <Section title="학생 정보">
      <DescriptionList
        items={[
          { label: 'ID', value: student.id },
          { label: '이름', value: student.name },
          { label: '학번', value: student.identity_number },
          { label: '반', value: student.class_name },
          { label: '등록일', value: formatDate(student.created_at) },
          { label: '아이디', value: student.username },
          { label: '소셜 로그인', value: providerName(student) },
          { label: '이메일', value: student.email },
        ]}
      />
    </Section>
  );
}

async function deletionQuestion({ id, name }: User) {
  const work = await api('GET /users/:id/work', { params: { id } });
  const lost = describeWork(work);
  const reviews = work.reviewed_answers > 0 ? `강사의 첨삭 ${formatNumber(work.reviewed_answers)}건과 ` : '';
  return {
    title: `${name} 학생을 삭제하시겠습니까?`,
    description: [
      '관련된 모든 답안도 함께 삭제됩니다.',
      lost ? `이 학생에게는 ${lost}이 있습니다.` : '이 학생에게는 아직 답안이 없습니다.',
      `${work.answers > 0 ? `${reviews}채점 결과도 지워지며, ` : ''}되돌릴 수 없습니다.`,
      '시험지와 평가, 다른 학생의 답안은 그대로 남습니다.',
    ].join('\n'),
  };
}

export function StudentActions({ student }: { student: User }) {
  const [dialog, setDialog] = useState<'edit' | 'history'>();
  const close = () => setDialog(undefined);
  const removal = useRemoval({
    question: () => deletionQuestion(student),
    remove: () => api('DELETE /users/:id', { params: { id: student.id } }),
    done: '학생 삭제 완료',
    failure: '학생 삭제에 실패했습니다.',
    leaveTo: '/students',
  });

  function finish() {
    toast.success('학생 정보 수정 완료');
    close();
  }

  return (
    <>
      <Button variant="danger-ghost" icon={Trash2} {...removal}>
        학생 삭제
      </Button>
      {student.version > 0 && (
        <Button variant="secondary" icon={History} onClick={() => setDialog('history')}>
          기록
        </Button>
      )}
      <Button variant="secondary" icon={Pencil} onClick={() => setDialog('edit')}>
        정보 수정
      </Button>
      <Dialog open={dialog === 'edit'} size="sm" title="학생 정보 수정" onClose={close}>
        <StudentForm student={student} onSaved={finish} onCancel={close} />
      </Dialog>
      {dialog === 'history' && <DetailsHistory id={student.id} onRestored={finish} onClose={close} />}
    </>
  );
}

function DetailsHistory({ id, ...closing }: { id: number; onRestored: () => void; onClose: () => void }) {
  return (
    <HistoryDialog
      title="학생 정보 수정 기록"
      query={useApi('GET /users/:id/revisions', { params: { id } }, { gcTime: 0 })}
      restore={({ identity_number, ...details }, basedOn) =>
        // A student number, once given, can be changed but not taken away.
        api('PUT /users/:id', {
          params: { id },
          body: { ...details, identity_number: identity_number ?? undefined, ...basedOn },
        })
      }
      {...closing}
    />
  );
}
