import { useForm } from 'react-hook-form';
import type { University } from '../../../contract/calls/papers.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { HistoryDialog } from '../../shared/revisions/history-dialog.tsx';
import { SaveConflict } from '../../shared/revisions/save-conflict.tsx';
import { type FormProblem, useSaveForm } from '../../shared/use-save-form.ts';
import { Alert } from '../../ui/alert.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Input, Textarea } from '../../ui/input.tsx';
import { SaveActions } from '../../ui/save-actions.tsx';
import { toast } from '../../ui/toast.tsx';

type Values = Omit<University, 'id' | 'version'>;

const LABELS = { type: '구분' };

function check({ name, type }: Values): FormProblem<Values> | undefined {
  if (!name.trim()) return { field: 'name', message: '대학교 이름을 입력해주세요.' };
  if (!type.trim()) return { field: 'type', message: '구분을 입력해주세요.' };
}

/** Edits the university given, or with none adds one. */
export function UniversityDialog({ university, onClose }: { university?: University; onClose: () => void }) {
  const title = university ? '대학교 수정' : '대학교 추가';
  const form = useForm<Values>({ defaultValues: university ?? { name: '', type: '사립대학교', description: '' } });
  const { submit, error, conflict, busy } = useSaveForm(form, {
    check,
    version: university?.version,
    save: (body, basedOn) =>
      university
        ? api('PUT /universities/:id', { params: { id: university.id }, body: { ...body, ...basedOn } })
        : api('POST /universities', { body }),
    failure: `${title}에 실패했습니다.`,
    onSaved() {
      toast.success(`${title} 완료`);
      onClose();
    },
  });
  return (
    <Dialog open size="sm" title={title} onClose={onClose}>
      <Form onSubmit={submit} className="grid gap-4">
        <Field label="이름" required>
          <Input autoComplete="off" maxLength={LIMITS.nameCharacters} {...form.register('name')} />
        </Field>
        <Field label="구분" required hint="예: 사립대학교, 국립대학교">
          <Input autoComplete="off" maxLength={LIMITS.nameCharacters} {...form.register('type')} />
        </Field>
        <Field label="설명">
          <Textarea rows={3} maxLength={LIMITS.descriptionCharacters} {...form.register('description')} />
        </Field>
        <SaveConflict conflict={conflict} labels={LABELS} />
        {error && <Alert tone="danger" title={error.message} />}
        <SaveActions label={university ? '저장' : '추가'} busy={busy} cancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function UniversityHistory({
  university: { id, name },
  onClose,
}: {
  university: University;
  onClose: () => void;
}) {
  const params = { id };
  return (
    <HistoryDialog
      title={`${name} 기록`}
      labels={LABELS}
      query={useApi('GET /universities/:id/revisions', { params }, { gcTime: 0 })}
      restore={(value, basedOn) => api('PUT /universities/:id', { params, body: { ...value, ...basedOn } })}
      onRestored={() => {
        toast.success('이전 내용으로 되돌렸습니다.');
        onClose();
      }}
      onClose={onClose}
    />
  );
}
