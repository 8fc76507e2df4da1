import { useParams } from 'react-router';
import { hasStatus } from '../../api/errors.ts';
import { useApi } from '../../api/queries.ts';
import { AuthLayout } from '../../features/auth/auth-layout.tsx';
import { SetupForm } from '../../features/auth/setup-form.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';

export function SetupPage() {
  const { code = '' } = useParams();
  const setup = useApi('GET /setup/:code', { params: { code } }, { refetchOnWindowFocus: false });

  if (hasStatus(setup.error, 404)) {
    return (
      <AuthLayout title="쓸 수 없는 설정 링크입니다" description={setup.error.message}>
        <ButtonLink to="/admin/login" size="lg" className="w-full">
          로그인하러 가기
        </ButtonLink>
      </AuthLayout>
    );
  }
  return (
    <AuthLayout title="처음 설정" description="학원 이름과 원장님의 비밀번호만 정하면 바로 쓸 수 있습니다.">
      <QueryView query={setup} skeleton={<Skeleton className="h-96" />} back={false}>
        {(link) => <SetupForm code={code} {...link} />}
      </QueryView>
    </AuthLayout>
  );
}
