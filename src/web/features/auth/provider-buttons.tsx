import { useMutation } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { useState } from 'react';
import type { SocialProvider } from '../../../contract/calls/users.ts';
import { PROVIDER_NAMES } from '../../../contract/providers.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { LEAVES_PAGE } from '../../api/queries.ts';
import { isInAppBrowser } from '../../shared/in-app-browser.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { toast } from '../../ui/toast.tsx';
import { invitePath, keepInvite } from './kept-invite.ts';
import { OutsideBrowserDialog } from './outside-browser-dialog.tsx';

/** Each provider's own colours, which their guides fix, and the one exception to the theme. A mark is paths by colour. */
const PROVIDERS: { id: SocialProvider; look: string; mark: Record<string, string> }[] = [
  {
    id: 'kakao',
    look: 'border-transparent bg-[#fee500] font-medium text-ink',
    mark: {
      '#000':
        'M12 3C6.5 3 2 6.5 2 10.8c0 2.7 1.8 5.1 4.6 6.5L5.5 21.5l4.8-3.1c.6.1 1.1.1 1.7.1 5.5 0 10-3.4 10-7.7S17.5 3 12 3Z',
    },
  },
  {
    id: 'google',
    look: 'border-line-strong bg-surface font-medium text-ink',
    mark: {
      '#ea4335': 'M3.06 7.51A10 10 0 0 1 18.7 4.6l-2.86 2.87A5.96 5.96 0 0 0 6.4 10.1Z',
      '#fbbc05': 'M3.06 16.49a10 10 0 0 1 0-8.98L6.4 10.1a6 6 0 0 0 0 3.8Z',
      '#34a853': 'M18.62 19.58A10 10 0 0 1 3.06 16.49L6.4 13.9a5.98 5.98 0 0 0 8.99 3.17Z',
      '#4285f4': 'M12 10.18h9.42c.65 3.5-.3 7.1-2.8 9.4l-3.23-2.51a4.6 4.6 0 0 0 1.99-3.02H12Z',
    },
  },
  {
    id: 'naver',
    // White on this green has enough contrast only as large, bold text.
    look: 'border-transparent bg-[#03a94d] font-bold text-[1.175rem] text-white',
    mark: { '#fff': 'M4 4h5.2l5.5 8V4H20v16h-5.2l-5.5-8v8H4Z' },
  },
];

interface ProviderButtonsProps {
  configured: readonly SocialProvider[];
  /** The code of the invite that the login is attached by. */
  invite?: string;
}

/** The social logins. One that is not configured says that it is being prepared, or on an invite is left out. */
export function ProviderButtons({ configured, invite }: ProviderButtonsProps) {
  const [offeringOutsideBrowser, setOfferingOutsideBrowser] = useState(false);
  const start = useMutation({
    mutationFn: (provider: SocialProvider) => api('POST /users/social/start', { body: { provider, invite } }),
    meta: LEAVES_PAGE,
    onSuccess: ({ authorization_url }) => {
      keepInvite(invite);
      location.assign(authorization_url);
    },
  });

  function choose(id: SocialProvider) {
    if (!configured.includes(id)) toast.info('준비 중', `${PROVIDER_NAMES[id]} 로그인 기능을 준비 중입니다.`);
    else if (id === 'google' && isInAppBrowser()) setOfferingOutsideBrowser(true);
    else if (!start.isPending) start.mutate(id);
  }

  return (
    <div className="grid gap-2.5">
      {PROVIDERS.filter(({ id }) => !invite || configured.includes(id)).map(({ id, look, mark }) => (
        <button
          key={id}
          type="button"
          onClick={() => choose(id)}
          className={clsx('relative h-12 rounded-lg border hover:brightness-96', look)}
        >
          <svg aria-hidden="true" viewBox="0 0 24 24" className="absolute top-3.5 left-4 size-[18px]">
            {Object.entries(mark).map(([colour, path]) => (
              <path key={colour} fill={colour} d={path} />
            ))}
          </svg>
          {PROVIDER_NAMES[id]}로 {invite ? '시작하기' : '로그인'}
          {start.isPending && start.variables === id && <Spinner className="absolute top-3.5 right-4" />}
        </button>
      ))}
      {start.isError && (
        <Alert tone="danger" title={errorMessage(start.error, '소셜 로그인 중 오류가 발생했습니다.')} />
      )}
      {offeringOutsideBrowser && (
        <OutsideBrowserDialog
          path={invite ? invitePath(invite) : '/login'}
          onClose={() => setOfferingOutsideBrowser(false)}
        />
      )}
    </div>
  );
}
