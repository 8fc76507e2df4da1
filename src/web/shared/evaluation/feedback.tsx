import { ChevronDown, PenLine } from 'lucide-react';
import type { TeacherReview } from '../../../contract/calls/reviews.ts';
import type { EvaluationItem, StudentEvaluation } from '../../../contract/evaluation.ts';
import type { Passage } from '../../../contract/question.ts';
import { Section } from '../../ui/card.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import { basisOf, hasChecklist, itemsOf, stepsToTake } from './checklist.ts';
import { CriteriaSection } from './criteria-list.tsx';
import { PointChecklist, StepList } from './point-checklist.tsx';
import { Evidence } from './point-row.tsx';
import { ProseReasons } from './prose-reasons.tsx';
import type { Spotlight } from './spotlight.ts';
import { overallCommentOf } from './standing-result.ts';

interface TeacherFeedbackProps {
  review: Pick<TeacherReview, 'revised_feedback' | 'teacher_comments' | 'reviewer_name' | 'reviewed_at'>;
  /** In place of the whole of the corrections text. */
  words?: string;
}

/** What the teacher wrote, in the red pen's colour. */
export function TeacherFeedback({ review, words = review.revised_feedback }: TeacherFeedbackProps) {
  const { teacher_comments, reviewer_name, reviewed_at } = review;
  return (
    <section aria-label="선생님 첨삭" className="card space-y-2 border-pen-line p-4 sm:px-6">
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <h2 className="flex items-center gap-2 font-bold text-[1.0625rem] text-pen">
          <PenLine aria-hidden className="size-4" />
          선생님 첨삭
        </h2>
        <p className="text-ink-muted text-xs">
          {[reviewer_name, formatDateTime(reviewed_at)].filter(Boolean).join(' · ')}
        </p>
      </div>
      <p className="whitespace-pre-wrap leading-[1.8]">
        <FormulaText text={words || '선생님이 채점 결과를 확인했습니다.'} />
      </p>
      {teacher_comments && (
        <div className="rounded-lg bg-pen-soft px-4 py-3">
          <h3 className="font-semibold text-pen text-sm">코멘트</h3>
          <p className="whitespace-pre-wrap">
            <FormulaText text={teacher_comments} />
          </p>
        </div>
      )}
    </section>
  );
}

interface EvaluationReasonsProps {
  evaluation: StudentEvaluation;
  /** What the teacher wrote above, which is not to be said again. */
  teacherFeedback?: string;
  passages?: readonly Passage[];
  spotlight?: Spotlight;
}

/** Why an answer got its score, as a run of cards: the key points, what to do first, each criterion, the sample answer. */
export function EvaluationReasons(props: EvaluationReasonsProps) {
  const { evaluation, spotlight } = props;
  const sample = evaluation.revision_suggestions.reference_example;
  return (
    <>
      {hasChecklist(evaluation) ? (
        <ChecklistReasons {...props} />
      ) : (
        <ProseReasons evaluation={evaluation} spotlight={spotlight} />
      )}
      {sample && (
        <details className="card group">
          <summary className="flex list-none items-center justify-between rounded-xl px-4 py-4 font-bold text-[1.0625rem] sm:px-6">
            예시 답안
            <ChevronDown aria-hidden className="size-4 text-ink-muted group-open:rotate-180" />
          </summary>
          <p className="reading px-4 pb-5 sm:px-6">
            <FormulaText text={sample} />
          </p>
        </details>
      )}
    </>
  );
}

function ChecklistReasons({ evaluation, teacherFeedback, passages, spotlight }: EvaluationReasonsProps) {
  const comment = overallCommentOf(evaluation, teacherFeedback);
  const steps = stepsToTake(evaluation);
  const ownEvidence = ({ criterion_id }: EvaluationItem) =>
    evaluation.criterion_rulings.find(({ id }) => id === criterion_id)?.evidence ?? [];
  return (
    <>
      <Section title="채점 포인트">
        {comment && (
          <p className="-mt-2 mb-4 text-ink-soft text-sm">
            <FormulaText text={comment} />
          </p>
        )}
        <PointChecklist points={evaluation.key_points} passages={passages} spotlight={spotlight} />
      </Section>
      {steps.length > 0 && (
        <Section title="먼저 할 일" className="border-accent-line">
          <StepList steps={steps} />
        </Section>
      )}
      <CriteriaSection
        evaluation={evaluation}
        items={itemsOf(evaluation)}
        footnote="채점 포인트마다 충족은 전부, 일부 충족은 절반을 비중대로 반영합니다."
      >
        {(item, index) => (
          <>
            <p className="text-ink-soft text-sm empty:hidden">{basisOf(evaluation, item)}</p>
            <Evidence
              id={`criterion-${index}`}
              label={item.item_name}
              spans={ownEvidence(item)}
              spotlight={spotlight}
            />
          </>
        )}
      </CriteriaSection>
    </>
  );
}
