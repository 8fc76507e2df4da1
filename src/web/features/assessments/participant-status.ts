import type { Participant } from '../../../contract/calls/assessments.ts';

export const STATUSES = {
  submitted: { label: '제출 완료', tone: 'success' },
  writing: { label: '응시 중', tone: 'info' },
  absent: { label: '미응시', tone: 'neutral' },
} as const;

export function statusOf({ has_submitted, started_at }: Participant): keyof typeof STATUSES {
  if (has_submitted) return 'submitted';
  return started_at ? 'writing' : 'absent';
}
