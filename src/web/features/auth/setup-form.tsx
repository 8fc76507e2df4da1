import { useMutation } from '@tanstack/react-query';
import { FormProvider, useForm } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { LIMITS } from '../../../contract/limits.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { api, type Reply } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { LEAVES_PAGE } from '../../api/queries.ts';
import { setSessionUser } from '../../shared/session.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Field } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Input } from '../../ui/input.tsx';
import { toast } from '../../ui/toast.tsx';
import { startPage } from './destination.ts';
import { type NewPassword, NewPasswordFields } from './new-password-fields.tsx';

type Values = NewPassword & { academy_name: string; name: string; keep_samples: boolean };

const filled = (message: string) => ({ validate: (text: string) => text.trim() !== '' || message });

export function SetupForm({ code, username, has_samples }: { code: string } & Reply<'GET /setup/:code'>) {
  const form = useForm<Values>({
    defaultValues: { academy_name: '', name: '', password: '', confirmation: '', keep_samples: true },
  });
  const { errors } = form.formState;
  const navigate = useNavigate();
  const setup = useMutation({
    mutationFn: ({ confirmation: _, ...body }: Values) => api('POST /setup/:code', { params: { code }, body }),
    meta: LEAVES_PAGE,
    onSuccess: (owner) => {
      setSessionUser(owner);
      toast.success('설정 완료', `다음부터는 아이디 ${username}과 방금 정한 비밀번호로 로그인하세요.`);
      return navigate(startPage(owner), { replace: true });
    },
  });

  return (
    <FormProvider {...form}>
      <Form
        onSubmit={form.handleSubmit((values) => setup.mutate(values))}
        onChange={() => setup.isError && setup.reset()}
        className="grid gap-4"
      >
        <Field label="학원 이름" error={errors.academy_name?.message} required>
          <Input
            maxLength={LIMITS.nameCharacters}
            {...form.register('academy_name', filled('학원 이름을 입력해주세요.'))}
          />
        </Field>
        <div className="grid grid-cols-[3fr_2fr] gap-3">
          <Field label="원장님 이름" error={errors.name?.message} required>
            <Input maxLength={LIMITS.nameCharacters} {...form.register('name', filled('이름을 입력해주세요.'))} />
          </Field>
          <Field label="아이디">
            <Input readOnly autoComplete="username" value={username} />
          </Field>
        </div>
        <NewPasswordFields label="비밀번호" />
        {has_samples && (
          <Checkbox
            label="샘플 남겨 두기"
            hint="샘플 시험지와 샘플 학생으로 먼저 써 볼 수 있습니다. 나중에 지워도 됩니다."
            {...form.register('keep_samples')}
          />
        )}
        {setup.isError && <Alert tone="danger" title={errorMessage(setup.error, MESSAGES.unexpected)} />}
        <Button type="submit" size="lg" loading={setup.isPending} className="mt-1">
          시작하기
        </Button>
      </Form>
    </FormProvider>
  );
}
