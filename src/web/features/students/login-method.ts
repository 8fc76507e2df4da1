import type { User } from '../../../contract/calls/users.ts';
import { PROVIDER_NAMES } from '../../../contract/providers.ts';

export const providerName = ({ social_provider }: User) => social_provider && PROVIDER_NAMES[social_provider];

/** How the student logs in; null until they have used an invite. */
export const loginMethod = (student: User) => providerName(student) ?? (student.username && '아이디');
