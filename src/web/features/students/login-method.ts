import type { SocialProvider, User } from '../../../contract/calls/users.ts';

const PROVIDER_NAMES: Record<SocialProvider, string> = { kakao: '카카오', google: '구글', naver: '네이버' };

export const providerName = ({ social_provider }: User) => social_provider && PROVIDER_NAMES[social_provider];

/** How the student logs in; null until they have used an invite. */
export const loginMethod = (student: User) => providerName(student) ?? (student.username && '아이디');
