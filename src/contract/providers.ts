import type { SocialProvider } from './calls/users.ts';

export const PROVIDER_NAMES: Record<SocialProvider, string> = { kakao: '카카오', google: '구글', naver: '네이버' };

export const isProvider = (text: string): text is SocialProvider => Object.hasOwn(PROVIDER_NAMES, text);

/** Of a client id or secret. */
export const PROVIDER_KEY_CHARACTERS = 500;
