import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { User } from '../../../contract/calls/users.ts';
import { api } from '../../api/client.ts';
import { useRemoval } from '../../shared/use-removal.ts';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { DescriptionList } from '../../ui/description-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { formatDate } from '../../ui/format.ts';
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

export function StudentActions({ student }: { student: User }) {
  const [editing, setEditing] = useState(false);
  const close = () => setEditing(false);
  const removal = useRemoval({
    question: {
      title: `${student.name} 학생을 삭제하시겠습니까?`,
      description:
        '관련된 모든 답안도 함께 삭제됩니다. 작성 중인 글과 사진, 채점·첨삭 결과도 지워지며 되돌릴 수 없습니다.\n시험지와 평가, 다른 학생의 답안은 그대로 남습니다.',
    },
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
      <Button variant="secondary" icon={Pencil} onClick={() => setEditing(true)}>
        정보 수정
      </Button>
      <Dialog open={editing} size="sm" title="학생 정보 수정" onClose={close}>
        <StudentForm student={student} onSaved={finish} onCancel={close} />
      </Dialog>
    </>
  );
}
