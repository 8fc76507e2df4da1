import { clsx } from 'clsx';
import { LockKeyhole } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { api } from '../../api/client.ts';
import { setSessionLapsed, useSession } from '../../shared/session.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';

const RECHECK_MS = 3000;

/** True from a lapse of the session until the server knows the same user again. Closing the login dialog is not enough. */
export function useOwnerAway(): boolean {
  const { user, lapsed } = useSession();
  const [away, setAway] = useState(lapsed);
  if (lapsed && !away) setAway(true);
  const ownerId = user?.id;

  useEffect(() => {
    if (!away || lapsed) return;
    const check = () =>
      api('GET /auth/session').then(
        (session) => session.user?.id === ownerId && setAway(false),
        () => {},
      );
    void check();
    const timer = setInterval(check, RECHECK_MS);
    return () => clearInterval(timer);
  }, [away, lapsed, ownerId]);

  return away;
}

/** Hides its children from a shared computer's next user, and keeps them mounted so that nothing typed is lost. */
export function OwnerOnly({ away, children }: { away: boolean; children: ReactNode }) {
  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      <div inert={away} className={clsx('flex min-h-0 flex-1 flex-col', away && 'invisible opacity-0')}>
        {children}
      </div>
      {away && (
        <EmptyState
          icon={LockKeyhole}
          className="absolute inset-4 justify-center"
          title="답안을 가려 두었습니다."
          description="쓰던 글은 그대로 있습니다. 같은 계정으로 다시 로그인하면 이어서 쓸 수 있습니다."
          action={<Button onClick={() => setSessionLapsed(true)}>다시 로그인</Button>}
        />
      )}
    </div>
  );
}
