import { KeyRound } from 'lucide-react';
import { useLocation } from 'react-router';
import { useApi } from '../../api/queries.ts';
import { AuthLayout } from '../../features/auth/auth-layout.tsx';
import { OrDivider } from '../../features/auth/or-divider.tsx';
import { ProviderButtons } from '../../features/auth/provider-buttons.tsx';
import { VisitorsOnly } from '../../features/auth/visitors-only.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';

export function LoginPage() {
  const site = useApi('GET /site');
  const { search } = useLocation();
  return (
    <VisitorsOnly>
      <AuthLayout title="로그인" description="학원에서 받은 아이디나 소셜 계정으로 시작하세요.">
        <ButtonLink to={{ pathname: '/admin/login', search }} size="lg" icon={KeyRound} className="w-full">
          아이디로 로그인
        </ButtonLink>
        <OrDivider />
        <QueryView query={site} skeleton={<Skeleton className="h-41" />} back={false}>
          {({ providers }) => <ProviderButtons configured={providers} />}
        </QueryView>
        <p className="mt-6 text-ink-muted text-sm">학원에서 초대 링크를 받았다면, 처음에는 그 링크로 들어오세요.</p>
      </AuthLayout>
    </VisitorsOnly>
  );
}
