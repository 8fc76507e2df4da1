import { Suspense, useEffect } from 'react';
import { onSessionLost } from '../../api/client.ts';
import { refreshSession, setSessionLapsed, useSession } from '../../shared/session.ts';
import { lazyOr } from '../../ui/lazy-or.ts';
import { toast } from '../../ui/toast.tsx';

const dismiss = () => setSessionLapsed(false);

// The form's library stays out of the first load.
const LoginAgainDialog = lazyOr(
  async () => (await import('./login-again-dialog.tsx')).LoginAgainDialog,
  LoginAgainToast,
);

function LoginAgainToast() {
  useEffect(() => {
    toast.destructive('로그인이 필요합니다.', '이 화면은 그대로 두고, 새 탭에서 로그인한 뒤 돌아오세요.');
    dismiss();
  }, []);
  return null;
}

/** When the session lapses, asks for a login over the page instead of leaving it, so nothing typed is lost. */
export function SessionWatcher() {
  const { user, lapsed } = useSession();
  const loggedIn = user !== null;

  useEffect(() => {
    if (!loggedIn) return;
    // Another tab may have logged in or out. A check that fails, offline say, tells nothing and changes nothing.
    const recheck = () => void (document.hidden || refreshSession().catch(() => {}));
    const stopListening = onSessionLost(() => setSessionLapsed(true));
    document.addEventListener('visibilitychange', recheck);
    return () => {
      stopListening();
      document.removeEventListener('visibilitychange', recheck);
    };
  }, [loggedIn]);

  if (!user || !lapsed) return null;
  return (
    <Suspense>
      <LoginAgainDialog user={user} onClose={dismiss} />
    </Suspense>
  );
}
