import { useParams } from 'react-router';
import { hasStatus } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { AuthLayout } from '../../features/auth/auth-layout.tsx';
import { InviteForm } from '../../features/auth/invite-form.tsx';
import { OrDivider } from '../../features/auth/or-divider.tsx';
import { ProviderButtons } from '../../features/auth/provider-buttons.tsx';
import { Alert } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';

const REFUSALS = [404, 410, 422];

export function InvitePage() {
  const { code = '' } = useParams();
  const invite = useApi('GET /auth/invites/:code', { params: { code } }, { refetchOnWindowFocus: false });
  const providers = useApi('GET /site').data?.providers ?? [];
  const prompt =
    providers.length > 0
      ? '앞으로 로그인할 때 쓸 소셜 계정을 연결하거나, 아이디와 비밀번호를 정해주세요.'
      : '앞으로 로그인할 때 쓸 아이디와 비밀번호를 정해주세요.';

  if (REFUSALS.some((status) => hasStatus(invite.error, status))) {
    return (
      <AuthLayout
        title="사용할 수 없는 초대 링크입니다"
        description="초대 링크는 정해진 기간 안에 한 번만 쓸 수 있습니다."
      >
        <Alert tone="warning" title="기간이 지났거나 이미 사용한 링크입니다.">
          계정을 이미 만들었다면 로그인하세요. 아니라면 선생님께 새 링크를 요청하세요.
        </Alert>
        <ButtonLink to="/login" size="lg" className="mt-5 w-full">
          로그인하러 가기
        </ButtonLink>
      </AuthLayout>
    );
  }

  return (
    <AuthLayout
      title={invite.data ? `${invite.data.name}님, 환영합니다` : '초대 확인'}
      description={invite.data && prompt}
    >
      <QueryView query={invite} skeleton={<Skeleton className="h-80" />} back="/login">
        {({ username }) => (
          <>
            {providers.length > 0 && (
              <>
                <ProviderButtons configured={providers} invite={code} />
                <OrDivider />
              </>
            )}
            <InviteForm code={code} username={username} />
          </>
        )}
      </QueryView>
    </AuthLayout>
  );
}
