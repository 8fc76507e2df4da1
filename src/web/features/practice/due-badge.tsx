import { onSeoulClock } from '../../../korean/seoul-time.ts';
import { Badge } from '../../ui/badge.tsx';

const DAY_MS = 24 * 60 * 60 * 1000;
const NEAR_DAYS = 7;

const dayOf = (moment: Date) => Math.floor(onSeoulClock(moment).getTime() / DAY_MS);

/** For a deadline within the week. */
export function DueBadge({ deadline }: { deadline: string | null }) {
  const days = deadline ? dayOf(new Date(deadline)) - dayOf(new Date()) : -1;
  if (days < 0 || days > NEAR_DAYS) return null;
  return (
    <Badge tone={days <= 1 ? 'danger' : 'neutral'} icon={null}>
      {['오늘', '내일'][days] ?? `${days}일 뒤`} 마감
    </Badge>
  );
}
