import { House } from 'lucide-react';
import { Navigate, useLocation } from 'react-router';
import { byRole } from '../../../contract/by-role.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { startPage } from '../../features/auth/destination.ts';
import { roleLabel, useCurrentUser } from '../../shared/session.ts';
import { BackButton } from '../../ui/back-button.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { DescriptionList } from '../../ui/description-list.tsx';
import { NoticePage } from './notice-page.tsx';

const FOR_TEACHERS = { home: '/dashboard', hint: '관리자에게 문의하거나 올바른 계정으로 로그인해주세요.' };

const BY_ROLE = {
  student: { home: '/student/exams', hint: '학생은 학생 전용 페이지만 이용할 수 있습니다.' },
  owner: FOR_TEACHERS,
  teacher: FOR_TEACHERS,
  assistant: { home: '/evaluations', hint: '조교는 배정된 답안만 보고 첨삭할 수 있습니다.' },
};

export function AccessDeniedPage() {
  const user = useCurrentUser();
  const { home, hint } = byRole(user, BY_ROLE);
  // The address that was kept for after the login may be another role's, left open by the computer's last user.
  if (useLocation().state?.afterLogin) return <Navigate to={startPage(user)} replace />;
  return (
    <NoticePage status="403" title="접근 권한이 없습니다" message={MESSAGES.forbidden}>
      <DescriptionList
        columns={2}
        className="card w-full max-w-xs p-4"
        items={[
          { label: '현재 사용자', value: user.name },
          { label: '역할', value: roleLabel(user) },
        ]}
      />
      <div className="mt-7 flex gap-2">
        <BackButton />
        <ButtonLink to={home} icon={House}>
          홈으로
        </ButtonLink>
      </div>
      <p className="mt-6 text-ink-muted text-sm">{hint}</p>
    </NoticePage>
  );
}
