import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { PARENT_LIMITS, type PreparedReport } from '../../../contract/calls/parents.ts';
import { api } from '../../api/client.ts';
import { errorMessage, hasStatus } from '../../api/errors.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Form, FormActions } from '../../ui/form.tsx';
import { Textarea } from '../../ui/input.tsx';
import { useUnloadWarning } from '../../ui/use-unload-warning.ts';
import { describePeriod } from './period.ts';

export function NoteDialog({ prepared, onClose }: { prepared: PreparedReport; onClose: () => void }) {
  const { student_name, first_day, last_day, note: opened } = prepared.report;
  const confirm = useConfirm();
  const [seen, setSeen] = useState({ note: opened, isOthers: false });
  const [note, setNote] = useState(opened);
  const save = useMutation({
    mutationFn: () =>
      api('PUT /users/:id/report-note', {
        params: { id: prepared.student_id },
        // Blank lines between paragraphs would use up the page.
        body: { first_day, last_day, note: note.replace(/\n\s*\n/g, '\n'), seen_note: seen.note },
      }),
    onSuccess: onClose,
    onError: (error) => hasStatus(error, 409) && setSeen({ note: String(error.body.note), isOthers: true }),
  });
  const isChanged = note !== seen.note;
  useUnloadWarning(isChanged);

  async function close() {
    const question = { title: '쓰던 의견을 버리시겠습니까?', confirmLabel: '버리기', destructive: true };
    if (!isChanged || (await confirm(question))) onClose();
  }

  return (
    <Dialog
      open
      title={`${student_name} 학생에 대한 의견`}
      description={describePeriod(prepared.report)}
      onClose={close}
    >
      <Form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <Field
          label="선생님 의견"
          aside={`${note.length} / ${PARENT_LIMITS.noteCharacters}자`}
          hint="이 기간의 리포트에 실립니다. 이미 보낸 링크에도 반영됩니다."
          error={save.error ? errorMessage(save.error, '의견을 저장하지 못했습니다.') : undefined}
        >
          <Textarea rows={7} value={note} onChange={({ target }) => setNote(target.value)} />
        </Field>
        {seen.isOthers && <Alert title="그사이에 저장된 의견">{seen.note || '(지워졌습니다)'}</Alert>}
        <FormActions>
          <Button type="submit" loading={save.isPending}>
            저장
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}
