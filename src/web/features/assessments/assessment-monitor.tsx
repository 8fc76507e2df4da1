import type { ReactNode } from 'react';
import type { Assessment } from '../../../contract/calls/assessments.ts';
import { AssessmentOverview } from './assessment-overview.tsx';
import { ParticipantList } from './participant-list.tsx';
import { useProgress } from './use-progress.ts';

/** An assessment's totals, settings and participants, as it happens. */
export function AssessmentMonitor({ assessment, children }: { assessment: Assessment; children: ReactNode }) {
  const progress = useProgress(assessment);
  return (
    <div className="grid gap-6">
      <AssessmentOverview assessment={assessment} participants={progress.participants} />
      <ParticipantList assessment={assessment} progress={progress} />
      {children}
    </div>
  );
}
