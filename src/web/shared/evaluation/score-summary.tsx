import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import type { StudentEvaluation } from '../../../contract/evaluation.ts';
import { standingItems, standingParts } from '../../../contract/review-scores.ts';
import {
  contentGrade,
  contentPercent,
  type Grade,
  judgeLabel,
  overallGrade,
  scoreOnPoints,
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
  /** The question's own points, on which the criteria's marks are also shown. */
  points?: number | null;
  /** The score alone, for a short answer, which is simply right or wrong. */
  plain?: boolean;
  label?: string;
}

/** The score, both grades, and the sum that leads to it. It fits itself to the width it is given. */
export function ScoreSummary({
  evaluation,
  teacherScore = null,
  itemScores = null,
  points = null,
  plain = false,
  label = '최종 점수',
}: ScoreSummaryProps) {
  const score = teacherScore ?? evaluation?.total_score;
  if (score === undefined) return null;
  const items = standingItems(evaluation, { item_scores: itemScores });
  const onPoints = items.length > 0 ? scoreOnPoints(items, points) : null;
  const source =
    teacherScore === null && evaluation
      ? `${judgeLabel(evaluation.judge)} · ${formatDateTime(evaluation.evaluated_at)}`
      : '선생님 점수';
  return (
    <section aria-label={label} className="card @container overflow-hidden">
      <div className="flex @3xl:flex-row flex-col @3xl:items-center justify-between gap-x-8 gap-y-4 @3xl:p-6 p-4 @sm:p-5">
        <div className="flex items-center @3xl:justify-start justify-between gap-x-5">
          <div>
            <p className="font-medium text-ink-muted text-sm">{label}</p>
            <p className="whitespace-nowrap text-ink-muted">
              <strong className="font-bold @3xl:text-6xl text-5xl text-ink tracking-tight">
                {formatNumber(score)}
              </strong>{' '}
              / 100점
            </p>
            <p className="mt-1 text-ink-muted text-xs">{source}</p>
          </div>
          {!plain && <Stars count={starRating(score)} />}
        </div>
        <div className="flex flex-wrap gap-2 *:grow empty:hidden">
          {points !== null && onPoints !== null && <PointsTile earned={onPoints} points={points} />}
          {!plain && <GradeTile name="종합 등급" grade={overallGrade(score)} basis={`${formatNumber(score)}점 기준`} />}
          {!plain && items.length > 0 && (
            <GradeTile
              name="내용 등급"
              grade={contentGrade(items)}
              basis={`항목 득점률 ${formatNumber(contentPercent(items))}%`}
            />
          )}
        </div>
      </div>
      {items.length > 0 && (!plain || standingParts(evaluation, { item_scores: itemScores }).content !== score) && (
        <div className="border-t bg-paper/60 @3xl:px-6 @sm:px-5 px-4 py-3">
          <ScoreFormula evaluation={evaluation} teacherScore={score} itemScores={itemScores} />
        </div>
      )}
    </section>
  );
}

function PointsTile({ earned, points }: { earned: number; points: number }) {
  return (
    <p className="rounded-lg border px-3 py-2">
      <span className="block text-ink-soft text-xs">문제 배점으로 본 항목 점수</span>{' '}
      <span className="whitespace-nowrap text-ink-muted text-sm">
        <strong className="font-bold text-ink text-xl">{formatNumber(earned)}</strong> / {formatNumber(points)}점
      </span>
    </p>
  );
}

function Stars({ count }: { count: number }) {
  return (
    <span role="img" aria-label={`별 5개 중 ${count}개`} className="flex gap-0.5">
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
