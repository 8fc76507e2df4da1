import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import type { Assessment } from '../../../contract/calls/assessments.ts';
import { api } from '../../api/client.ts';
import { useRemoval } from '../../shared/use-removal.ts';
import { useSaveForm } from '../../shared/use-save-form.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { formatNumber } from '../../ui/format.ts';
import { SaveActions } from '../../ui/save-actions.tsx';
import { toast } from '../../ui/toast.tsx';
import { bodyOf, checkFields, SettingsFields, TitleFields, valuesOf } from './assessment-fields.tsx';

export function AssessmentActions({ assessment }: { assessment: Assessment }) {
  const { id, title, submission_count } = assessment;
  const [editing, setEditing] = useState(false);
  const kept = submission_count
    ? `시험지와 이미 제출된 ${formatNumber(submission_count)}건의 답안과 결과는`
    : '시험지는';
  const removal = useRemoval({
    question: {
      title: `‘${title}’ 평가를 삭제하시겠습니까?`,
      description: `평가가 목록에서 사라지고, 아직 제출하지 않은 학생은 더는 응시하거나 쓰던 글을 열 수 없습니다.\n${kept} 그대로 남습니다.`,
    },
    remove: () => api('DELETE /assessments/:id', { params: { id } }),
    done: '평가 삭제 완료',
    failure: '평가 삭제에 실패했습니다.',
    leaveTo: '/',
  });
  return (
    <>
      <Button variant="danger-ghost" icon={Trash2} {...removal}>
        삭제
      </Button>
      <Button variant="secondary" icon={Pencil} onClick={() => setEditing(true)}>
        수정
      </Button>
      <ButtonLink variant="secondary" to={`/exam-paper/${assessment.exam_paper_id}`}>
        응시하기
      </ButtonLink>
      {editing && <EditDialog assessment={assessment} onClose={() => setEditing(false)} />}
    </>
  );
}

function EditDialog({ assessment, onClose }: { assessment: Assessment; onClose: () => void }) {
  const form = useForm({ defaultValues: valuesOf(assessment) });
  const { submit, error, busy } = useSaveForm(form, {
    check: checkFields,
    save: (values) => api('PATCH /assessments/:id', { params: { id: assessment.id }, body: bodyOf(values) }),
    failure: '평가 수정에 실패했습니다.',
    onSaved: () => {
      toast.success('평가 수정 완료');
      onClose();
    },
  });
  return (
    <Dialog open title="평가 수정" onClose={onClose}>
      <FormProvider {...form}>
        <Form onSubmit={submit} className="grid gap-5">
          <TitleFields />
          {!['practice', 'rewrite'].includes(assessment.kind) && (
            <SettingsFields paperMinutes={assessment.exam_paper.duration_minutes} />
          )}
          {error && (
            <Alert tone="danger" title={error.cause ? '평가 수정 실패' : '입력 오류'}>
              {error.message}
            </Alert>
          )}
          <SaveActions label="저장" busy={busy} cancel={onClose} />
        </Form>
      </FormProvider>
    </Dialog>
  );
}
