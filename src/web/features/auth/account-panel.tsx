import { useMutation } from '@tanstack/react-query';
import { KeyRound, LogOut } from 'lucide-react';
import { useState } from 'react';
import { MESSAGES } from '../../../contract/messages.ts';
import { errorMessage } from '../../api/errors.ts';
import { LEAVES_PAGE } from '../../api/queries.ts';
import { logOut, ROLE_LABELS, useCurrentUser } from '../../shared/session.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';
import { ChangePasswordDialog } from './change-password-dialog.tsx';

/** Who is logged in, with the ways to change the password and to log out. */
export function AccountPanel() {
  const user = useCurrentUser();
  const [changingPassword, setChangingPassword] = useState(false);
  const logout = useMutation({
    mutationFn: logOut,
    meta: LEAVES_PAGE,
    onError: (error) => toast.destructive('로그아웃 실패', errorMessage(error, MESSAGES.unexpected)),
  });
  const role = ROLE_LABELS[user.role];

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
            {user.role === 'teacher' && user.username ? `${role} · ${user.username}` : role}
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
      {changingPassword && <ChangePasswordDialog onClose={() => setChangingPassword(false)} />}
    </div>
  );
}
