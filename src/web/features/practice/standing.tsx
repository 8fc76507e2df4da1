import { CircleCheck, Clock, PenLine, TimerOff } from 'lucide-react';
import type { StudentAssessment } from '../../../contract/calls/assessments.ts';
import { STATUS_LABELS } from '../../../contract/participant-status.ts';
import { Badge } from '../../ui/badge.tsx';

export const STANDINGS = {
  outside: { label: '참여하지 않음', tone: 'neutral', icon: null, action: null },
  pending: { label: '응시 대기', tone: 'warning', icon: Clock, action: '시작하기' },
  in_progress: { label: STATUS_LABELS.writing, tone: 'info', icon: PenLine, action: '계속하기' },
  expired: { label: STATUS_LABELS.expired, tone: 'neutral', icon: TimerOff, action: '자세히 보기' },
  completed: { label: STATUS_LABELS.submitted, tone: 'success', icon: CircleCheck, action: '내 결과 보기' },
} as const;

type Standing = keyof typeof STANDINGS;

export function standingOf({ is_participant, has_submitted, started_at, expired }: StudentAssessment): Standing {
  if (!is_participant) return 'outside';
  if (has_submitted) return 'completed';
  if (expired) return 'expired';
  return started_at ? 'in_progress' : 'pending';
}

export function StandingBadge({ standing, automatic = false }: { standing: Standing; automatic?: boolean }) {
  const { label, tone, icon } = STANDINGS[standing];
  return (
    <Badge tone={tone} icon={icon}>
      {automatic ? STATUS_LABELS.autoSubmitted : label}
    </Badge>
  );
}
