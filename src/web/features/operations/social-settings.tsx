import { useMutation } from '@tanstack/react-query';
import { useForm } from 'react-hook-form';
import type { ProviderState } from '../../../contract/calls/social.ts';
import { isLocalAddress } from '../../../contract/local-address.ts';
import { PROVIDER_KEY_CHARACTERS, PROVIDER_NAMES } from '../../../contract/providers.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/card.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Field } from '../../ui/field.tsx';
import { Form, FormActions } from '../../ui/form.tsx';
import { Input } from '../../ui/input.tsx';
import { PasswordInput } from '../../ui/password-input.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { toast } from '../../ui/toast.tsx';

const WHERE_KEYS_ARE: Record<ProviderState['id'], string> = {
  kakao: 'Kakao Developers에서 앱을 만들고 카카오 로그인과 OpenID Connect를 켭니다. Client ID는 REST API 키입니다.',
  google: 'Google Cloud에서 ‘웹 애플리케이션’ 유형의 OAuth 클라이언트를 만듭니다.',
  naver:
    'Naver Developers에 네이버 로그인 애플리케이션을 등록합니다. 네이버의 검수를 통과해야 모든 학생이 쓸 수 있습니다.',
};

const SET_ELSEWHERE = '서버의 환경 변수로 정해져 있어 여기에서 바꿀 수 없습니다.';

export function SocialSettings() {
  const signup = useMutation({
    mutationFn: (allowed: boolean) => api('PUT /settings/social', { body: { signup: allowed } }),
    onError: (error) => toast.destructive('저장 실패', errorMessage(error, '다시 시도해주세요.')),
  });
  return (
    <QueryView query={useApi('GET /settings/social')} back={false}>
      {(settings) => (
        <div className="grid grid-cols-1 gap-5">
          <Section
            title="소셜 로그인"
            description="설정하지 않아도 학생은 초대 링크에서 아이디와 비밀번호를 정해 쓸 수 있습니다."
          >
            <Checkbox
              label="초대 링크 없이도 소셜 계정으로 가입할 수 있게 합니다"
              hint={
                settings.signup_from_environment
                  ? SET_ELSEWHERE
                  : '켜 두면 주소를 아는 누구나 학생으로 가입할 수 있습니다.'
              }
              disabled={settings.signup_from_environment}
              checked={signup.isPending ? signup.variables : settings.signup}
              onChange={(event) => signup.mutate(event.target.checked)}
            />
          </Section>
          {settings.providers.map((provider) => (
            <ProviderForm key={`${provider.id} ${provider.client_id}`} {...provider} />
          ))}
        </div>
      )}
    </QueryView>
  );
}

function ProviderForm({ id, client_id, problem, from_environment, callback_url, dependent_users }: ProviderState) {
  const name = PROVIDER_NAMES[id];
  const params = { provider: id };
  const confirm = useConfirm();
  const form = useForm({ defaultValues: { client_id: client_id ?? '', client_secret: '' } });
  const saving = useMutation({
    mutationFn: () => api('PUT /settings/social/:provider', { params, body: form.getValues() }),
    onSuccess: () => {
      form.resetField('client_secret');
      toast.success(`${name} 로그인 저장 완료`, '학생에게 알리기 전에 한 번 로그인해 보세요.');
    },
  });
  const removal = useMutation({ mutationFn: () => api('DELETE /settings/social/:provider', { params }) });
  const error = saving.error ?? removal.error;
  const isOn = client_id !== null && !problem;

  async function remove() {
    const description = `저장한 키를 지웁니다. ${name} 계정으로만 로그인하는 ${dependent_users}명은 새 초대 링크를 받아야 들어올 수 있습니다.`;
    if (await confirm({ title: `${name} 로그인을 끌까요?`, description, confirmLabel: '끄기', destructive: true }))
      removal.mutate();
  }

  return (
    <Section
      title={name}
      description={from_environment ? SET_ELSEWHERE : WHERE_KEYS_ARE[id]}
      actions={<Badge tone={isOn ? 'success' : 'neutral'}>{isOn ? '사용 중' : '사용 안 함'}</Badge>}
    >
      <Form
        aria-label={`${name} 로그인`}
        className="grid gap-4"
        onSubmit={form.handleSubmit(() => saving.mutate())}
        onChange={() => saving.isError && saving.reset()}
      >
        {problem && <Alert tone="warning" title={problem} />}
        <CopyField label="콜백 주소" value={callback_url} hint={callbackHint(id, callback_url)} />
        {!from_environment && (
          <>
            <div className="grid gap-4 md:grid-cols-2">
              <Field label="Client ID">
                <Input
                  autoComplete="off"
                  spellCheck={false}
                  maxLength={PROVIDER_KEY_CHARACTERS}
                  {...form.register('client_id')}
                />
              </Field>
              <Field label="Client Secret" hint={isOn && '저장되어 있습니다. 바꿀 때만 입력하세요.'}>
                <PasswordInput
                  autoComplete="new-password"
                  maxLength={PROVIDER_KEY_CHARACTERS}
                  {...form.register('client_secret')}
                />
              </Field>
            </div>
            {error && <Alert tone="danger" title={errorMessage(error, '저장하지 못했습니다.')} />}
            <FormActions>
              {client_id !== null && (
                <Button variant="danger-ghost" loading={removal.isPending} onClick={remove}>
                  끄기
                </Button>
              )}
              <Button type="submit" loading={saving.isPending}>
                키 저장
              </Button>
            </FormActions>
          </>
        )}
      </Form>
    </Section>
  );
}

function callbackHint(id: ProviderState['id'], url: string): string {
  const register = 'Redirect URI(Callback URL) 칸에 그대로 등록하세요.';
  if (isLocalAddress(url))
    return `${register} 지금은 이 컴퓨터에서만 열리는 주소이며, 접속 주소가 바뀌면 다시 등록해야 합니다.`;
  const isRefused = id === 'google' && !url.startsWith('https:');
  return isRefused
    ? '구글은 HTTPS 도메인만 받으므로, 학원 안에서만 쓰는 이 주소로는 구글 로그인을 쓸 수 없습니다.'
    : register;
}
