import type { AssessmentSummary } from '../../../contract/calls/assessments.ts';
import { completionRate } from '../../../contract/scores.ts';
import { Badge } from '../../ui/badge.tsx';
import type { Tone } from '../../ui/tone.ts';

function toneOf(rate: number): Tone {
  if (rate >= 80) return 'accent';
  return rate >= 50 ? 'neutral' : 'danger';
}

export function CompletionBadge({ assessment }: { assessment: AssessmentSummary }) {
  const rate = completionRate(assessment.submission_count, assessment.participant_count);
  return <Badge tone={toneOf(rate)}>{rate}%</Badge>;
}
