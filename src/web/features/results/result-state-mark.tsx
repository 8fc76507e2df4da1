import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, CircleDashed, Clock, Hourglass, LoaderCircle, type LucideIcon } from 'lucide-react';
import { REVIEW_STATUS_LABELS } from '../../shared/evaluation/review-status-badge.tsx';
import { Badge } from '../../ui/badge.tsx';
import { TONES, type Tone } from '../../ui/tone.ts';
import type { ResultState } from './result-state.ts';

const LOOKS: Record<ResultState, { label: string; icon: LucideIcon; tone: Tone }> = {
  evaluated: { label: '평가 완료', icon: CircleCheck, tone: 'success' },
  provisional: { label: '잠정 결과', icon: Hourglass, tone: 'info' },
  analyzing: { label: '분석 중', icon: LoaderCircle, tone: 'info' },
  'awaiting-approval': { label: REVIEW_STATUS_LABELS.pending_review, icon: Clock, tone: 'warning' },
  'awaiting-teacher': { label: '채점 대기', icon: Clock, tone: 'warning' },
  unevaluated: { label: '평가 전', icon: CircleDashed, tone: 'neutral' },
  'not-loaded': { label: '불러오지 못함', icon: CircleAlert, tone: 'danger' },
};

export function ResultStateIcon({ state }: { state: ResultState }) {
  const { label, icon: Icon, tone } = LOOKS[state];
  return (
    <Icon
      role="img"
      aria-label={label}
      className={clsx('size-4', TONES[tone].text, state === 'analyzing' && 'animate-spin')}
    />
  );
}

export function ResultStateBadge({ state }: { state: ResultState }) {
  const { label, icon, tone } = LOOKS[state];
  return (
    <span role="status">
      <Badge tone={tone} icon={icon} className={clsx(state === 'analyzing' && 'motion-safe:*:animate-spin')}>
        {label}
      </Badge>
    </span>
  );
}
