import type { Participant } from '../../../contract/calls/assessments.ts';

export const STATUSES = {
  submitted: { label: '제출 완료', tone: 'success' },
  autoSubmitted: { label: '자동 제출', tone: 'success' },
  expired: { label: '미제출 종료', tone: 'warning' },
  writing: { label: '응시 중', tone: 'info' },
  absent: { label: '미응시', tone: 'neutral' },
} as const;

export function statusOf({ has_submitted, auto_submitted, expired, started_at }: Participant): keyof typeof STATUSES {
  if (has_submitted) return auto_submitted ? 'autoSubmitted' : 'submitted';
  if (expired) return 'expired';
  return started_at ? 'writing' : 'absent';
}
