import { clsx } from 'clsx';
import { Check, ChevronDown, Lightbulb, type LucideIcon, PenLine, TrendingUp } from 'lucide-react';
import type { TeacherReview } from '../../../contract/calls/reviews.ts';
import type { StudentEvaluation } from '../../../contract/evaluation.ts';
import { standingItems } from '../../../contract/review-scores.ts';
import type { ItemScore } from '../../../contract/teacher-marks.ts';
import { Badge } from '../../ui/badge.tsx';
import { Section } from '../../ui/card.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { TONES, type Tone } from '../../ui/tone.ts';
import { CriteriaList } from './criteria-list.tsx';
import type { Spotlight } from './spotlight.ts';

const ALIGNMENT_TONES = { 상: 'success', 중: 'warning', 하: 'danger' } as const;

/** What the teacher wrote, in the red pen's colour. */
export function TeacherFeedback({ review }: { review: TeacherReview }) {
  const { revised_feedback, teacher_comments, reviewer_name, reviewed_at } = review;
  return (
    <section aria-label="선생님 첨삭" className="card space-y-3 border-pen-line p-4 sm:p-6">
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <h2 className="flex items-center gap-2 font-bold text-[1.0625rem] text-pen">
          <PenLine aria-hidden className="size-4" />
          선생님 첨삭
        </h2>
        <p className="text-ink-muted text-xs">
          {[reviewer_name, formatDateTime(reviewed_at)].filter(Boolean).join(' · ')}
        </p>
      </div>
      <p className="whitespace-pre-wrap leading-[1.8]">{revised_feedback || '선생님이 채점 결과를 확인했습니다.'}</p>
      {teacher_comments && (
        <div className="rounded-lg bg-pen-soft px-4 py-3">
          <h3 className="font-semibold text-pen text-sm">코멘트</h3>
          <p className="whitespace-pre-wrap">{teacher_comments}</p>
        </div>
      )}
    </section>
  );
}

interface EvaluationReasonsProps {
  evaluation: StudentEvaluation;
  /** The teacher's score for each criterion, where they gave any. */
  itemScores?: readonly ItemScore[] | null;
  spotlight?: Spotlight;
}

/** All of the marker's reasons, as a run of cards: criteria and length, the whole, and how to revise. */
export function EvaluationReasons({ evaluation, itemScores = null, spotlight }: EvaluationReasonsProps) {
  const { quantitative_evaluation: length } = evaluation.detailed_evaluation;
  const { overall_comment, strengths, improvements, alignment_with_intent } = evaluation.comprehensive_evaluation;
  const { specific_improvements, reference_example } = evaluation.revision_suggestions;
  const items = standingItems(evaluation, { item_scores: itemScores });
  const rescored = items.some(({ marker_score }) => marker_score !== null);
  const saidAbove = [length.evaluation, ...items.flatMap(({ rationale, next_step }) => [rationale, next_step])];
  const unsaid = (points: string[]) => points.filter((point) => !saidAbove.some((said) => said?.includes(point)));
  return (
    <>
      <Section title="항목별 평가">
        <CriteriaList items={items} spotlight={spotlight} />
        <div className="mt-5 border-t pt-4">
          <h3 className="font-semibold">
            분량 <span className="ml-1 font-normal text-ink-muted text-sm">{length.target_range}</span>
          </h3>
          <p className="mt-1 text-ink-soft text-sm">{length.evaluation}</p>
        </div>
      </Section>
      <Section
        title="종합 평가"
        actions={
          // The marker derived it from scores that no longer stand.
          !rescored && (
            <Badge tone={ALIGNMENT_TONES[alignment_with_intent]} icon={null}>
              출제 의도 부합도 {alignment_with_intent}
            </Badge>
          )
        }
      >
        <div className="space-y-5">
          {rescored && <p className="text-ink-muted text-sm">선생님이 점수를 고치기 전에 자동 채점이 쓴 의견입니다.</p>}
          <p>{overall_comment}</p>
          <Points title="잘한 점" icon={Check} tone="success" points={unsaid(strengths)} />
          <Points title="보완할 점" icon={TrendingUp} tone="warning" points={unsaid(improvements)} />
          <Points title="수정 제안" icon={Lightbulb} tone="accent" points={unsaid(specific_improvements)} />
        </div>
      </Section>
      {reference_example && (
        <details className="card group">
          <summary className="flex list-none items-center justify-between rounded-xl px-4 py-4 font-bold text-[1.0625rem] sm:px-6">
            참고 예시
            <ChevronDown aria-hidden className="size-4 text-ink-muted group-open:rotate-180" />
          </summary>
          <p className="reading px-4 pb-5 sm:px-6">{reference_example}</p>
        </details>
      )}
    </>
  );
}

interface PointsProps {
  title: string;
  icon: LucideIcon;
  tone: Tone;
  points: readonly string[];
}

function Points({ title, icon: Icon, tone, points }: PointsProps) {
  if (points.length === 0) return null;
  return (
    <div>
      <h3 className={clsx('flex items-center gap-1.5 font-semibold text-sm', TONES[tone].text)}>
        <Icon aria-hidden className="size-4" />
        {title}
      </h3>
      <ul aria-label={title} className="mt-1.5 list-disc space-y-1.5 pl-5.5 text-ink-soft text-sm marker:text-control">
        {[...new Set(points)].map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </div>
  );
}
