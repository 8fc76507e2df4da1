import type { StudentAssessment } from '../../../contract/calls/assessments.ts';
import { PaperFacts } from '../paper/paper-facts.tsx';
import { hasTimeTerms, TimeTerms } from './time-terms.tsx';

/** The paper's facts, with the assessment's duration in place of the paper's own. */
export function AssessmentFacts({ assessment }: { assessment: StudentAssessment }) {
  const { exam_paper, duration_minutes, question_count } = assessment;
  return (
    <div>
      <PaperFacts paper={{ ...exam_paper, duration_minutes }} questionCount={question_count} />
      {hasTimeTerms(assessment) && <TimeTerms assessment={assessment} className="mt-5 border-t pt-4" />}
    </div>
  );
}
