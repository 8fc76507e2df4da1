import type { UserWork } from '../../contract/calls/users.ts';
import { formatNumber } from '../ui/format.ts';

/** Such as `제출한 답안 3건, 사진 2장`. Empty where there is none. */
export const describeWork = ({ answers, drafts, photos }: Pick<UserWork, 'answers' | 'drafts' | 'photos'>) =>
  [
    answers > 0 && `제출한 답안 ${formatNumber(answers)}건`,
    drafts > 0 && `작성 중인 답안 ${formatNumber(drafts)}건`,
    photos > 0 && `답안 사진 ${formatNumber(photos)}장`,
  ]
    .filter(Boolean)
    .join(', ');
