import { CircleAlert, PenLine, UserRoundX } from 'lucide-react';
import type { Dashboard } from '../../../contract/calls/dashboard.ts';
import { Stat } from '../../ui/stat.tsx';
import { FailedMarking } from './failed-marking.tsx';
import { RecentWork, Unsubmitted, WaitingAnswers } from './work-lists.tsx';

export function DashboardView({ dashboard }: { dashboard: Dashboard }) {
  const { waiting, failed, unsubmitted, recent } = dashboard;
  // Until there is any work, the first steps are all that the page needs.
  if (recent.length === 0 && unsubmitted.total === 0) return null;
  return (
    <div className="space-y-5">
      <div className="grid grid-cols-3 gap-2 max-sm:*:px-3 sm:gap-5 max-sm:[&_svg]:hidden">
        <Stat
          label="첨삭 대기"
          value={waiting.total}
          unit={waiting.capped ? '건 이상' : '건'}
          icon={PenLine}
          tone="accent"
        />
        <Stat label="미제출" value={unsubmitted.total} unit="건" icon={UserRoundX} />
        <Stat
          label="채점 실패"
          value={failed.total}
          unit="건"
          icon={CircleAlert}
          tone={failed.total ? 'danger' : 'neutral'}
        />
      </div>
      {failed.total > 0 && <FailedMarking failed={failed} />}
      <div className="grid gap-5 lg:grid-cols-[3fr_2fr]">
        <WaitingAnswers waiting={waiting} />
        <Unsubmitted unsubmitted={unsubmitted} />
      </div>
      <RecentWork recent={recent} />
    </div>
  );
}
