import * as z from 'zod';
import type { SocialProvider } from '../../contract/calls/users.ts';
import { UserError } from '../../contract/errors.ts';
import type { settingsReader } from './settings-reader.ts';

type Reader = ReturnType<typeof settingsReader>;

export const REAL_ISSUERS: Record<SocialProvider, string> = {
  kakao: 'https://kauth.kakao.com',
  google: 'https://accounts.google.com',
  naver: 'https://nid.naver.com',
};

/** The secret and the ID token travel on this connection, so it may be unencrypted only within the machine. */
const issuerAddress = z.string().refine((text) => {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || (protocol === 'http:' && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname));
});

/** Keys that are given here win over those entered on the settings page. */
function readProvider(setting: Reader, id: SocialProvider) {
  const prefix = `NONSUL_${id.toUpperCase()}`;
  const clientId = setting.text(`${prefix}_CLIENT_ID`);
  const clientSecret = setting.text(`${prefix}_CLIENT_SECRET`);
  const issuer = setting.read(`${prefix}_ISSUER`, issuerAddress, 'https://로 시작하는 주소, http://는 localhost만');
  if (!clientId !== !clientSecret) {
    throw new UserError(
      `소셜 로그인을 쓰려면 설정 ${prefix}_${clientId ? 'CLIENT_SECRET' : 'CLIENT_ID'}도 지정해주세요.`,
    );
  }
  return {
    issuer: issuer ?? REAL_ISSUERS[id],
    keys: clientId && clientSecret ? { clientId, clientSecret } : undefined,
  };
}

export function readSocialSettings(setting: Reader) {
  return {
    providers: {
      kakao: readProvider(setting, 'kakao'),
      google: readProvider(setting, 'google'),
      naver: readProvider(setting, 'naver'),
    } satisfies Record<SocialProvider, unknown>,
    /** Whether a social login with no invite makes a new student. Unset, the settings page decides. */
    signup: setting.flag('NONSUL_SOCIAL_SIGNUP'),
  };
}
