export const STATUS_LABELS = {
  submitted: '제출 완료',
  autoSubmitted: '자동 제출',
  expired: '미제출 종료',
  writing: '응시 중',
  absent: '미응시',
};
type ParticipantStatus = keyof typeof STATUS_LABELS;

interface Standing {
  has_submitted: boolean;
  auto_submitted: boolean;
  expired: boolean;
  started_at: string | Date | null;
}

export function statusOf({ has_submitted, auto_submitted, expired, started_at }: Standing): ParticipantStatus {
  if (has_submitted) return auto_submitted ? 'autoSubmitted' : 'submitted';
  if (expired) return 'expired';
  return started_at ? 'writing' : 'absent';
}
