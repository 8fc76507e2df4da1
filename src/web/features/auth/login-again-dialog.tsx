import { ExternalLink } from 'lucide-react';
import type { User } from '../../../contract/calls/users.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { refreshSession } from '../../shared/session.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { PasswordLoginForm } from './password-login-form.tsx';

/** Logs the same user in again. A social login leaves the page, so it goes through a new tab. */
export function LoginAgainDialog({ user, onClose }: { user: User; onClose: () => void }) {
  return (
    <Dialog
      open
      size="sm"
      title={MESSAGES.loginRequired}
      description={`${user.name}님의 로그인이 만료되었거나 다른 탭에서 계정이 바뀌었습니다. 작성하던 내용은 이 화면에 그대로 있으니, 다시 로그인하고 이어서 하세요.`}
      onClose={onClose}
    >
      <div className="grid gap-3">
        {user.username && <PasswordLoginForm username={user.username} onLoggedIn={refreshSession} />}
        {user.social_provider && (
          <ButtonLink
            to="/login?again"
            target="_blank"
            variant={user.username ? 'secondary' : 'primary'}
            size="lg"
            icon={ExternalLink}
          >
            새 탭에서 소셜 로그인
          </ButtonLink>
        )}
        <a href="/login?again" className="link justify-self-center text-sm">
          이 화면을 나가 다른 계정으로 로그인
        </a>
      </div>
    </Dialog>
  );
}
