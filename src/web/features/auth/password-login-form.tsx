import { useMutation } from '@tanstack/react-query';
import { useForm } from 'react-hook-form';
import type { User } from '../../../contract/calls/users.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Input } from '../../ui/input.tsx';
import { PasswordInput } from '../../ui/password-input.tsx';

const LOGIN_FAILED = '로그인 중 오류가 발생했습니다.';

interface Credentials {
  username: string;
  password: string;
}

interface PasswordLoginFormProps {
  /** Fixes whose login this is. */
  username?: string;
  onLoggedIn: (user: User) => void | Promise<void>;
}

export function PasswordLoginForm({ username, onLoggedIn }: PasswordLoginFormProps) {
  const { register, handleSubmit, setError, clearErrors, formState } = useForm<Credentials>({
    defaultValues: { username: username ?? '', password: '' },
  });
  const login = useMutation({
    mutationFn: (body: Credentials) => api('POST /auth/login', { body }),
    onSuccess: onLoggedIn,
    onError: (error) => setError('root', { message: errorMessage(error, LOGIN_FAILED, LOGIN_FAILED) }),
  });

  function submit(credentials: Credentials) {
    if (credentials.username.trim() && credentials.password.trim()) login.mutate(credentials);
    else setError('root', { message: MESSAGES.credentialsRequired });
  }

  return (
    <Form onSubmit={handleSubmit(submit)} onChange={() => clearErrors()} className="grid gap-4">
      <Field label="아이디">
        <Input
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          readOnly={username !== undefined}
          {...register('username')}
        />
      </Field>
      <Field label="비밀번호">
        <PasswordInput autoComplete="current-password" {...register('password')} />
      </Field>
      {formState.errors.root && <Alert tone="danger" title={formState.errors.root.message} />}
      <Button type="submit" size="lg" loading={login.isPending} className="mt-1">
        로그인
      </Button>
    </Form>
  );
}
