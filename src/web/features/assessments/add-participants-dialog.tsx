import { useForm } from 'react-hook-form';
import type { Assessment } from '../../../contract/calls/assessments.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { api } from '../../api/client.ts';
import { useSaveForm } from '../../shared/use-save-form.ts';
import { Alert } from '../../ui/alert.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { SaveActions } from '../../ui/save-actions.tsx';
import { toast } from '../../ui/toast.tsx';
import { StudentPicker } from './student-picker.tsx';

export function AddParticipantsDialog({ assessment, onClose }: { assessment: Assessment; onClose: () => void }) {
  const form = useForm<{ student_ids: number[] }>({ defaultValues: { student_ids: [] } });
  const { submit, error, busy } = useSaveForm(form, {
    check: ({ student_ids }) => (student_ids.length ? undefined : { message: MESSAGES.participantsRequired }),
    save: (body) => api('POST /assessments/:id/participants', { params: { id: assessment.id }, body }),
    failure: '학생 추가에 실패했습니다.',
    onSaved: () => {
      toast.success('학생 추가 완료');
      onClose();
    },
  });
  return (
    <Dialog open title="학생 추가" description="아직 이 평가에 참여하지 않은 학생만 보입니다." onClose={onClose}>
      <Form onSubmit={submit} className="grid gap-5">
        <StudentPicker
          taken={assessment.student_ids}
          value={form.watch('student_ids')}
          onChange={(ids) => form.setValue('student_ids', ids)}
        />
        {error && <Alert tone="danger" title={error.message} />}
        <SaveActions label="추가" busy={busy} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
