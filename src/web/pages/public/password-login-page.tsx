import { Link } from 'react-router';
import { AuthLayout } from '../../features/auth/auth-layout.tsx';
import { PasswordLoginForm } from '../../features/auth/password-login-form.tsx';
import { useFinishLogin } from '../../features/auth/use-finish-login.ts';
import { VisitorsOnly } from '../../features/auth/visitors-only.tsx';

export function PasswordLoginPage() {
  const finishLogin = useFinishLogin();
  return (
    <VisitorsOnly redirectTo="/">
      <AuthLayout title="아이디로 로그인" description="관리자와 학생 모두 여기에서 로그인합니다.">
        <PasswordLoginForm onLoggedIn={(user) => finishLogin(user)} />
        <p className="mt-6 text-ink-muted text-sm">비밀번호를 잊었다면 선생님께 재설정을 요청하세요.</p>
        <Link to="/login" className="link mt-3 inline-block text-sm">
          소셜 로그인으로 돌아가기
        </Link>
      </AuthLayout>
    </VisitorsOnly>
  );
}
