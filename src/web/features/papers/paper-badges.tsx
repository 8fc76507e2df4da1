import type { Paper } from '../../../contract/calls/papers.ts';
import { Badge } from '../../ui/badge.tsx';

export function CompletenessBadge({ percent, label }: { percent: number; label?: string }) {
  const unfinished = percent >= 50 ? 'warning' : 'danger';
  return (
    <Badge tone={percent === 100 ? 'success' : unfinished}>
      {label} {percent}%
    </Badge>
  );
}

export function PaperBadges({ paper }: { paper: Paper }) {
  return (
    <>
      {paper.is_sample && <Badge tone="accent">샘플</Badge>} {!paper.practice_open && <Badge>배정 전용</Badge>}
    </>
  );
}
