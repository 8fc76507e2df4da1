import { useMutation } from '@tanstack/react-query';
import { FormProvider, useForm } from 'react-hook-form';
import { MESSAGES } from '../../../contract/messages.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { Form, FormActions } from '../../ui/form.tsx';
import { PasswordInput } from '../../ui/password-input.tsx';
import { toast } from '../../ui/toast.tsx';
import { type NewPassword, NewPasswordFields } from './new-password-fields.tsx';

type Values = NewPassword & { current_password: string };

export function ChangePasswordDialog({ onClose }: { onClose: () => void }) {
  const form = useForm<Values>({ defaultValues: { current_password: '', password: '', confirmation: '' } });
  const change = useMutation({
    mutationFn: ({ confirmation: _, ...body }: Values) => api('POST /auth/password', { body }),
    onSuccess: () => {
      toast.success('비밀번호 변경 완료');
      onClose();
    },
  });

  return (
    <Dialog
      open
      size="sm"
      title="비밀번호 변경"
      description="변경하면 다른 기기에서는 로그아웃됩니다."
      onClose={onClose}
    >
      <FormProvider {...form}>
        <Form
          onSubmit={form.handleSubmit((values) => change.mutate(values))}
          onChange={() => change.isError && change.reset()}
          className="grid gap-4"
        >
          <Field label="현재 비밀번호" error={form.formState.errors.current_password?.message} required>
            <PasswordInput
              autoComplete="current-password"
              {...form.register('current_password', { required: '현재 비밀번호를 입력해주세요.' })}
            />
          </Field>
          <NewPasswordFields label="새 비밀번호" />
          {change.isError && <Alert tone="danger" title={errorMessage(change.error, MESSAGES.unexpected)} />}
          <FormActions className="mt-1">
            <Button variant="secondary" onClick={onClose}>
              취소
            </Button>
            <Button type="submit" loading={change.isPending}>
              변경
            </Button>
          </FormActions>
        </Form>
      </FormProvider>
    </Dialog>
  );
}
