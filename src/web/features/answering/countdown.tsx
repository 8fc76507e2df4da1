import { clsx } from 'clsx';
import { AlarmClock, Timer } from 'lucide-react';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { TONES } from '../../ui/tone.ts';
import type { ExamClock } from './exam-clock.ts';

const WARNING_MINUTES = [1, 5, 10];
const LOW_SECONDS = 5 * 60;
const NOTICE_MS = 8000;
/** A smaller rise is the network's delay, not a teacher's gift. */
const EXTRA_TIME_SECONDS = 30;

/** `90:00`, as exams count it. A due date that is far off needs no seconds. */
function formatLeft(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}일 ${hours % 24}시간`;
  if (hours >= 5) return `${hours}시간 ${minutes % 60}분`;
  return [minutes, seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

function noticeFor(before: number, now: number): string | null {
  if (now - before > EXTRA_TIME_SECONDS) return '시험 시간이 늘어났습니다.';
  const passed = WARNING_MINUTES.some((minutes) => before > minutes * 60 && now <= minutes * 60);
  return passed && now > 0 ? `${Math.ceil(now / 60)}분 남았습니다. 시간이 끝나면 자동으로 제출됩니다.` : null;
}

/** The time left. Its warnings are shown and announced, but take no focus and move nothing. */
export function Countdown({ clock }: { clock: ExamClock }) {
  const left = useSyncExternalStore(clock.subscribe, clock.getSecondsLeft);
  const [notice, setNotice] = useState<string | null>(null);
  const before = useRef(left);

  useEffect(() => {
    const next = before.current === null || left === null ? null : noticeFor(before.current, left);
    before.current = left;
    if (next || left === 0) setNotice(next);
  }, [left]);

  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => setNotice(null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  if (left === null) return null;
  const low = left <= LOW_SECONDS;
  const Icon = low ? AlarmClock : Timer;
  const tone = TONES[low ? 'warning' : 'neutral'];
  return (
    <div className="relative shrink-0">
      <p className={clsx('flex h-8 items-center gap-1.5 rounded-lg border px-2 sm:px-2.5', tone.box, tone.text)}>
        <Icon aria-hidden className="size-4 max-sm:hidden" />
        <span aria-hidden className="text-xs max-sm:hidden">
          남은 시간
        </span>
        <span role="timer" aria-label="남은 시간" className="font-bold tabular-nums">
          {formatLeft(left)}
        </span>
      </p>
      <div aria-live="polite" className="pointer-events-none absolute top-full right-0 z-20 mt-2 w-max max-w-[80vw]">
        {notice && (
          <p className="animate-fade-in rounded-lg bg-ink px-3 py-2 text-sm text-white shadow-raised">{notice}</p>
        )}
      </div>
    </div>
  );
}
