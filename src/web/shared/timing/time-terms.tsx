import { CalendarClock, DoorOpen, Timer } from 'lucide-react';
import type { StudentAssessment } from '../../../contract/calls/assessments.ts';
import { formatDateTime } from '../../ui/format.ts';

export const hasTimeTerms = ({ duration_minutes, deadline_at, settings }: StudentAssessment) =>
  Boolean(duration_minutes || deadline_at || settings.opens_at);

/** How long a student has, when the work opens and when it is due, on one line. */
export function TimeTerms({ assessment, className = '' }: { assessment: StudentAssessment; className?: string }) {
  const { duration_minutes, extra_minutes, deadline_at, started_at, settings } = assessment;
  const extra = extra_minutes ? ` (추가 ${extra_minutes}분)` : '';
  const terms = [
    { icon: Timer, text: duration_minutes ? `제한 시간 ${duration_minutes}분${extra}` : '시간 제한 없음' },
    { icon: DoorOpen, text: !started_at && settings.opens_at && `${formatDateTime(settings.opens_at)}부터 응시` },
    { icon: CalendarClock, text: deadline_at && `${formatDateTime(deadline_at)} 마감` },
  ];
  return (
    <p className={`flex flex-wrap gap-x-4 gap-y-1 font-medium text-sm ${className}`}>
      {terms.map(
        ({ icon: Icon, text }) =>
          text && (
            <span key={text} className="inline-flex items-center gap-1.5">
              <Icon aria-hidden className="size-4 shrink-0 text-ink-muted" />
              {text}
            </span>
          ),
      )}
    </p>
  );
}
