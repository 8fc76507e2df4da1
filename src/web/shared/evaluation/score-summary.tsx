import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import type { StudentEvaluation } from '../../../contract/evaluation.ts';
import { standingItems } from '../../../contract/review-scores.ts';
import {
  contentGrade,
  contentPercent,
  type Grade,
  judgeLabel,
  overallGrade,
  starRating,
} from '../../../contract/scores.ts';
import type { ItemScore } from '../../../contract/teacher-marks.ts';
import { formatDateTime, formatNumber } from '../../ui/format.ts';
import { TONES } from '../../ui/tone.ts';
import { ScoreFormula } from './score-formula.tsx';
import { GRADE_TONES } from './score-tones.ts';

interface ScoreSummaryProps {
  evaluation: StudentEvaluation | null;
  /** Replaces the marker's score; the difference shows as an adjustment. */
  teacherScore?: number | null;
  /** The teacher's score for each criterion, where they gave any. */
  itemScores?: readonly ItemScore[] | null;
  label?: string;
}

/** The score, both grades, and the sum that leads to it. It fits itself to the width it is given. */
export function ScoreSummary({
  evaluation,
  teacherScore = null,
  itemScores = null,
  label = '최종 점수',
}: ScoreSummaryProps) {
  const score = teacherScore ?? evaluation?.total_score;
  if (score === undefined) return null;
  const items = standingItems(evaluation, { item_scores: itemScores });
  return (
    <section aria-label={label} className="card @container overflow-hidden">
      <div className="flex @3xl:flex-row flex-col @3xl:items-center justify-between gap-x-8 gap-y-4 @3xl:p-6 p-4 @sm:p-5">
        <div className="flex items-end @3xl:justify-start justify-between gap-x-5">
          <div>
            <p className="font-medium text-ink-muted text-sm">{label}</p>
            <p className="whitespace-nowrap text-ink-muted">
              <strong className="font-bold @3xl:text-6xl text-5xl text-ink tracking-tight">
                {formatNumber(score)}
              </strong>{' '}
              / 100점
            </p>
          </div>
          <Stars count={starRating(score)} />
        </div>
        <div className="grid @3xl:w-[29rem] @sm:auto-cols-fr @sm:grid-flow-col gap-2">
          <GradeTile name="종합 등급" grade={overallGrade(score)} basis={`${label} ${formatNumber(score)}점 기준`} />
          {items.length > 0 && (
            <GradeTile
              name="내용 등급"
              grade={contentGrade(items)}
              basis={`항목 득점률 ${formatNumber(contentPercent(items))}% 기준`}
            />
          )}
        </div>
      </div>
      {items.length > 0 && (
        <div className="space-y-3 border-t bg-paper/60 @3xl:px-6 @sm:px-5 px-4 py-4">
          <ScoreFormula evaluation={evaluation} teacherScore={score} itemScores={itemScores} />
          {evaluation && (
            <p className="text-ink-muted text-xs">
              {judgeLabel(evaluation.judge)} · {formatDateTime(evaluation.evaluated_at)}
            </p>
          )}
        </div>
      )}
    </section>
  );
}

function Stars({ count }: { count: number }) {
  return (
    <span role="img" aria-label={`별 5개 중 ${count}개`} className="mb-1.5 flex gap-0.5">
      {[1, 2, 3, 4, 5].map((place) => (
        <Star
          key={place}
          aria-hidden
          className={clsx('size-[18px]', place <= count ? 'fill-warning-fill text-warning-fill' : 'text-line-strong')}
        />
      ))}
    </span>
  );
}

function GradeTile({ name, grade, basis }: { name: string; grade: Grade; basis: string }) {
  const tone = GRADE_TONES[grade];
  return (
    <div
      role="img"
      aria-label={`${name} ${grade}, ${basis}`}
      data-tone={tone}
      className={clsx('flex items-center gap-3 rounded-lg border px-3 py-2.5', TONES[tone].box)}
    >
      <span className={clsx('w-6 shrink-0 text-center font-bold text-3xl', TONES[tone].text)}>{grade}</span>
      <span className="min-w-0">
        <span className="block font-semibold text-sm">{name}</span>
        <span className="block text-ink-soft text-xs">{basis}</span>
      </span>
    </div>
  );
}
