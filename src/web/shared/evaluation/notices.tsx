import { CircleHelp, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Marking } from '../../../contract/calls/reviews.ts';
import { judgeLabel } from '../../../contract/scores.ts';
import { Alert } from '../../ui/alert.tsx';
import { formatNumber } from '../../ui/format.ts';

const nameOf = ({ judge }: Pick<Marking, 'judge'>) => judgeLabel({ kind: judge, model: null });

export function ProvisionalNotice({ marking }: { marking: Omit<Marking, 'error'> }) {
  return (
    <Alert tone="info" icon={Hourglass} title="잠정 결과입니다">
      {nameOf(marking)}이 끝나면 새 결과로 자동으로 바뀝니다.{' '}
      {marking.queue_position
        ? `대기 순서는 ${formatNumber(marking.queue_position)}번째입니다.`
        : '지금 채점하고 있습니다.'}
    </Alert>
  );
}

/** Only staff are given the cause. A language model is skipped at a daily limit alone, which a student may know. */
export function SkippedMarkingNotice({ marking }: { marking: Pick<Marking, 'judge'> & Partial<Marking> }) {
  const cause = marking.error ?? (marking.judge === 'llm' ? '오늘의 AI 채점 한도에 도달했습니다.' : null);
  if (!cause) return null;
  return (
    <Alert tone="info" title={`${nameOf(marking)}을 하지 않아 앞선 결과를 보여 드립니다`}>
      {cause}
    </Alert>
  );
}

export function UnreviewedNotice() {
  return <Alert tone="accent">아직 선생님이 검토하지 않은 자동 채점 결과입니다.</Alert>;
}

/** `error` is the cause, which only staff are given. */
export function FailedMarkingNotice({
  marking,
  children,
}: {
  marking: Pick<Marking, 'judge'> & Partial<Marking>;
  children: ReactNode;
}) {
  return (
    <Alert tone="danger" title={`${nameOf(marking)}을 마치지 못했습니다`}>
      {marking.error && <p>{marking.error}</p>}
      <p>{children}</p>
    </Alert>
  );
}

export function DoubtsNotice({ doubts }: { doubts: readonly string[] }) {
  if (doubts.length === 0) return null;
  return (
    <Alert tone="warning" icon={CircleHelp} title="자동 채점이 확신하지 못한 부분">
      <Lines lines={doubts} />
    </Alert>
  );
}

export function TeacherAlerts({ alerts }: { alerts: readonly string[] }) {
  if (alerts.length === 0) return null;
  return (
    <Alert tone="danger" title="선생님의 확인이 필요합니다">
      <Lines lines={alerts} />
    </Alert>
  );
}

function Lines({ lines }: { lines: readonly string[] }) {
  return [...new Set(lines)].map((line) => <p key={line}>{line}</p>);
}
