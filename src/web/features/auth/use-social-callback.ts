import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { SocialProvider } from '../../../contract/calls/users.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { PROVIDER_NAMES } from '../../../contract/providers.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { keepInvite } from './kept-invite.ts';
import { useFinishLogin } from './use-finish-login.ts';

function problemInAddress(provider: SocialProvider, query: URLSearchParams): string | undefined {
  const error = query.get('error');
  if (error !== null) {
    // Anyone can write a link to this page, so only what looks like an error code is repeated.
    const code = /^[\w-]{1,60}$/.test(error) ? error : '알 수 없는 오류';
    const cause = code === 'access_denied' ? `로그인을 취소했거나 동의하지 않았습니다. (${code})` : code;
    return `${PROVIDER_NAMES[provider]} 로그인 오류: ${cause}`;
  }
  if (!query.get('code')) return MESSAGES.codeMissing;
  return query.get('state') ? undefined : '소셜 로그인 인증에 실패했습니다.';
}

/** Finishes the login that a provider has sent back. Gives the reason if that fails, and leaves the page if not. */
export function useSocialCallback(provider: SocialProvider): string | undefined {
  const [query] = useSearchParams();
  const [failure, setFailure] = useState(() => problemInAddress(provider, query));
  const finishLogin = useFinishLogin();
  const sent = useRef(false);

  useEffect(() => {
    // A code is good once, and an effect may run again.
    if (failure || sent.current) return;
    sent.current = true;
    const body = { provider, code: query.get('code') ?? '', state: query.get('state') ?? '' };
    api('POST /users/social/auth', { body }).then(
      ({ user, is_new_user }) => {
        keepInvite(undefined);
        return finishLogin(user, { isNewUser: is_new_user });
      },
      (error) =>
        setFailure(errorMessage(error, '소셜 로그인 처리에 실패했습니다.', '로그인 처리 중 오류가 발생했습니다.')),
    );
  }, [failure, finishLogin, provider, query]);

  return failure;
}
