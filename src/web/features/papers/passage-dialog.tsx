import { FormProvider, useForm } from 'react-hook-form';
import type { PaperPassage } from '../../../contract/calls/papers.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { isSamePassage } from '../../../contract/passages.ts';
import type { Passage } from '../../../contract/question.ts';
import { api } from '../../api/client.ts';
import { SaveConflict } from '../../shared/revisions/save-conflict.tsx';
import { type FormProblem, useSaveForm } from '../../shared/use-save-form.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Form, FormActions } from '../../ui/form.tsx';
import { Input } from '../../ui/input.tsx';
import { toast } from '../../ui/toast.tsx';
import { MARKUP_HELP, MarkupField } from './question-form/markup-field.tsx';
import { questionNames } from './use-paper-passages.ts';

function check({ key, content }: Passage): FormProblem<Passage> | undefined {
  if (!key.trim()) return { field: 'key', message: '제시문 기호를 입력해주세요.' };
  if (!content.trim()) return { field: 'content', message: '제시문 내용을 입력해주세요.' };
}

interface PassageDialogProps {
  paperId: number;
  passage: PaperPassage;
  onClose: () => void;
}

export function PassageDialog({ paperId, passage: { questions, ...from }, onClose }: PassageDialogProps) {
  const confirm = useConfirm();
  const form = useForm<Passage>({ defaultValues: from });
  const { submit, error, conflict, busy } = useSaveForm(form, {
    check,
    save: (to, { resolution }) =>
      api('PUT /exam-papers/:id/passages', { params: { id: paperId }, body: { from, to, resolution } }),
    failure: '제시문 수정에 실패했습니다.',
    onSaved: () => {
      toast.success('제시문 수정 완료');
      onClose();
    },
  });

  async function close() {
    const question = { title: '저장하지 않은 내용을 버리시겠습니까?', confirmLabel: '버리기', destructive: true };
    if (isSamePassage(form.getValues(), from) || (await confirm(question))) onClose();
  }

  return (
    <Dialog
      open
      size="lg"
      title="제시문 수정"
      description={
        questions.length > 0 &&
        `${questionNames(questions)}에 반영됩니다. 이미 제출된 답안에는 제출 당시의 제시문이 남습니다.`
      }
      onClose={close}
    >
      <FormProvider {...form}>
        <Form onSubmit={submit} className="grid gap-4">
          <Field label="기호" className="w-28">
            <Input maxLength={LIMITS.passageKeyCharacters} {...form.register('key')} />
          </Field>
          <MarkupField label="내용" name="content" rows={10} hint={MARKUP_HELP} />
          <SaveConflict conflict={conflict} />
          {error && <Alert tone="danger" title={error.message} />}
          <FormActions>
            <Button variant="secondary" onClick={close}>
              취소
            </Button>
            <Button type="submit" loading={busy}>
              저장
            </Button>
          </FormActions>
        </Form>
      </FormProvider>
    </Dialog>
  );
}
