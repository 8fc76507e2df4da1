import { useParams } from 'react-router';
import type { SocialProvider } from '../../../contract/calls/users.ts';
import { isProvider, PROVIDER_NAMES } from '../../../contract/providers.ts';
import { AuthLayout } from '../../features/auth/auth-layout.tsx';
import { invitePath, keptInvite } from '../../features/auth/kept-invite.ts';
import { useSocialCallback } from '../../features/auth/use-social-callback.ts';
import { Alert } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { NotFoundPage } from './not-found-page.tsx';

export function SocialCallbackPage() {
  const { provider = '' } = useParams();
  return isProvider(provider) ? <Callback provider={provider} /> : <NotFoundPage />;
}

function Callback({ provider }: { provider: SocialProvider }) {
  const failure = useSocialCallback(provider);
  if (!failure) {
    return (
      <AuthLayout title={`${PROVIDER_NAMES[provider]} 로그인`}>
        <Spinner label="로그인 처리 중입니다." />
      </AuthLayout>
    );
  }

  const invite = keptInvite();
  return (
    <AuthLayout title="로그인하지 못했습니다">
      <Alert tone="danger" title={failure} />
      <div className="mt-5 grid gap-2.5">
        {invite && (
          <ButtonLink to={invitePath(invite)} replace size="lg">
            초대 화면으로 돌아가기
          </ButtonLink>
        )}
        <ButtonLink to="/login" replace size="lg" variant={invite ? 'secondary' : 'primary'}>
          로그인으로 돌아가기
        </ButtonLink>
      </div>
    </AuthLayout>
  );
}
