import { useMutation } from '@tanstack/react-query';
import { KeyRound, LogOut } from 'lucide-react';
import { Suspense, useEffect, useState } from 'react';
import { byRole } from '../../../contract/by-role.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { errorMessage } from '../../api/errors.ts';
import { LEAVES_PAGE } from '../../api/queries.ts';
import { logOut, roleLabel, useCurrentUser } from '../../shared/session.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { lazyOr } from '../../ui/lazy-or.ts';
import { toast } from '../../ui/toast.tsx';

// The form's library stays out of the first load.
const ChangePasswordDialog = lazyOr(
  async () => (await import('./change-password-dialog.tsx')).ChangePasswordDialog,
  NotLoadedToast,
);

function NotLoadedToast({ onClose }: { onClose: () => void }) {
  useEffect(() => {
    toast.destructive('화면을 불러오지 못했습니다.', '새로 고친 뒤 다시 시도해주세요.');
    onClose();
  }, [onClose]);
  return null;
}

/** Who is logged in, with the ways to change the password and to log out. */
export function AccountPanel() {
  const user = useCurrentUser();
  const [changingPassword, setChangingPassword] = useState(false);
  const logout = useMutation({
    mutationFn: logOut,
    meta: LEAVES_PAGE,
    onError: (error) => toast.destructive('로그아웃 실패', errorMessage(error, MESSAGES.unexpected)),
  });
  const role = roleLabel(user);

  return (
    <div className="border-t px-4 py-4">
      <div className="flex items-center gap-2.5">
        <span
          aria-hidden
          className="grid size-9 shrink-0 place-items-center rounded-full bg-sunken font-bold text-ink-soft text-sm"
        >
          {Array.from(user.name)[0]}
        </span>
        <div className="min-w-0 flex-1">
          <p className="truncate font-semibold text-sm leading-snug">{user.name}</p>
          <p className="truncate text-ink-muted text-xs">
            {byRole(user, { owner: true, teacher: true, assistant: true, student: false }) && user.username
              ? `${role} · ${user.username}`
              : role}
          </p>
        </div>
        {user.username && (
          <IconButton icon={KeyRound} label="비밀번호 변경" size="sm" onClick={() => setChangingPassword(true)} />
        )}
      </div>
      <Button
        variant="secondary"
        size="sm"
        icon={LogOut}
        loading={logout.isPending}
        className="mt-3 w-full"
        onClick={() => logout.mutate()}
      >
        로그아웃
      </Button>
      <Suspense>{changingPassword && <ChangePasswordDialog onClose={() => setChangingPassword(false)} />}</Suspense>
    </div>
  );
}
