import { useMutation } from '@tanstack/react-query';
import { FormProvider, useForm } from 'react-hook-form';
import { MESSAGES } from '../../../contract/messages.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { LEAVES_PAGE } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Input } from '../../ui/input.tsx';
import { type NewPassword, NewPasswordFields } from './new-password-fields.tsx';
import { useFinishLogin } from './use-finish-login.ts';

type Values = NewPassword & { username: string };

/** Uses an invite to set a username and password. `username` is the one the account already has, if any. */
export function InviteForm({ code, username }: { code: string; username: string | null }) {
  const form = useForm<Values>({ defaultValues: { username: username ?? '', password: '', confirmation: '' } });
  const finishLogin = useFinishLogin();
  const accept = useMutation({
    mutationFn: ({ confirmation: _, ...body }: Values) => api('POST /auth/invites/:code', { params: { code }, body }),
    meta: LEAVES_PAGE,
    onSuccess: (user) => finishLogin(user, { isNewUser: username === null }),
  });

  return (
    <FormProvider {...form}>
      <Form
        onSubmit={form.handleSubmit((values) => accept.mutate(values))}
        onChange={() => accept.isError && accept.reset()}
        className="grid gap-4"
      >
        <Field
          label="아이디"
          hint="2자 이상. 글자, 숫자와 . _ - @를 쓸 수 있습니다."
          error={form.formState.errors.username?.message}
          required
        >
          <Input
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            {...form.register('username', { validate: (text) => text.trim() !== '' || '아이디를 입력해주세요.' })}
          />
        </Field>
        <NewPasswordFields label="비밀번호" />
        {accept.isError && <Alert tone="danger" title={errorMessage(accept.error, MESSAGES.unexpected)} />}
        <Button type="submit" size="lg" loading={accept.isPending} className="mt-1">
          시작하기
        </Button>
      </Form>
    </FormProvider>
  );
}
