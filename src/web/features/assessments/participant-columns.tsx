import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { STATUS_LABELS, statusOf } from '../../../contract/participant-status.ts';
import { Badge } from '../../ui/badge.tsx';
import type { Column } from '../../ui/data-table.tsx';
import { formatDate, formatNumber, formatTime } from '../../ui/format.ts';
import type { LiveParticipant } from './use-progress.ts';

const MINUTE_MS = 60_000;
const NEARLY_OVER_MS = 5 * MINUTE_MS;

const TONES = {
  submitted: 'success',
  autoSubmitted: 'success',
  expired: 'warning',
  writing: 'info',
  absent: 'neutral',
} as const;

function describeSpan(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return '1분 미만';
  if (hours >= 24) return `${Math.floor(hours / 24)}일`;
  return hours ? `${hours}시간 ${minutes % 60}분` : `${minutes}분`;
}

const Detail = ({ children }: { children: ReactNode }) => <p className="text-ink-muted text-xs">{children}</p>;

interface CellProps {
  participant: LiveParticipant;
  /** The server's time. */
  now: number;
}

function Status({ participant, now }: CellProps) {
  const status = statusOf(participant);
  const quiet = participant.last_saved_at ? now - Date.parse(participant.last_saved_at) : null;
  return (
    <>
      <Badge tone={TONES[status]}>{STATUS_LABELS[status]}</Badge>
      {status === 'writing' && quiet !== null && (
        <Detail>{quiet < MINUTE_MS ? '지금 쓰는 중' : `${describeSpan(quiet)} 전에 저장`}</Detail>
      )}
    </>
  );
}

function Written({ participant, questionCount }: { participant: LiveParticipant; questionCount: number }) {
  const { characters, answered_questions, started_at, has_submitted } = participant;
  if (characters === undefined || !started_at || (has_submitted && characters === 0)) return '-';
  return (
    <>
      {formatNumber(characters)}자
      {questionCount > 1 && (
        <Detail>
          {answered_questions}/{questionCount}문제
        </Detail>
      )}
    </>
  );
}

function TimeLeft({ participant, now }: CellProps) {
  const { deadline_at, extra_minutes } = participant;
  const left = deadline_at && statusOf(participant) === 'writing' ? Date.parse(deadline_at) - now : Number.NaN;
  return (
    <>
      {Number.isNaN(left) ? (
        '-'
      ) : (
        <span className={clsx(left < NEARLY_OVER_MS && 'font-semibold text-danger')}>
          {left > 0 ? describeSpan(left) : '마감 중'}
        </span>
      )}
      {extra_minutes > 0 && <Detail>{extra_minutes}분 연장</Detail>}
    </>
  );
}

function Moment({ at }: { at: string | null }) {
  return (
    <>
      {formatTime(at)}
      {at && <Detail>{formatDate(at)}</Detail>}
    </>
  );
}

/** `readAt` is the server's time, so a wrong clock on the teacher's device changes nothing. */
export function participantColumns(questionCount: number, readAt?: string): Column<LiveParticipant>[] {
  const now = Date.parse(readAt ?? '');
  return [
    { header: '이름', cell: ({ student }) => student.name, className: 'md:min-w-24!' },
    { header: '학번', nowrap: true, cell: ({ student }) => student.student_number ?? '-' },
    { header: '상태', nowrap: true, cell: (row) => <Status participant={row} now={now} /> },
    { header: '쓴 분량', nowrap: true, cell: (row) => <Written participant={row} questionCount={questionCount} /> },
    { header: '남은 시간', nowrap: true, cell: (row) => <TimeLeft participant={row} now={now} /> },
    { header: '배정일', nowrap: true, className: 'text-xs', cell: ({ invited_at }) => formatDate(invited_at) },
    { header: '시작 시각', nowrap: true, cell: ({ started_at }) => <Moment at={started_at} /> },
    { header: '제출 시각', nowrap: true, cell: ({ submitted_at }) => <Moment at={submitted_at} /> },
  ];
}
