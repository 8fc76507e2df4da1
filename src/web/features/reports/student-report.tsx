import { useState } from 'react';
import type { StudentReport as Report, ScorePoint } from '../../../contract/calls/reports.ts';
import { useApi } from '../../api/queries.ts';
import { REVIEW_STATUS_LABELS } from '../../shared/evaluation/review-status-badge.tsx';
import { Section } from '../../ui/card.tsx';
import { formatDate, formatMonthDay, formatNumber } from '../../ui/format.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { CriterionBars } from './criterion-bars.tsx';
import { Figure, TrendChart } from './figure.tsx';

const SERIES = { scores: '처음 쓴 답안', rewrites: '다시 쓴 답안' } as const;
type Series = keyof typeof SERIES;

/** A student's scores over time, for staff and for the student. The server decides which results each may see. */
export function StudentReport({ studentId, className }: { studentId: number; className?: string }) {
  const query = useApi('GET /users/:id/report', { params: { id: studentId } });
  return (
    <Section title="점수 변화" description={query.data && scopeOf(query.data)} className={className}>
      <QueryView query={query} errorMessage="점수 변화를 불러오는데 실패했습니다." back={false}>
        {(report) => <Scores report={report} />}
      </QueryView>
    </Section>
  );
}

function scopeOf({ scope, waiting_count }: Report): string {
  return [
    scope.capped && `최근 제출 ${scope.limit}건만 살폈습니다.`,
    waiting_count > 0 && `결과가 아직 나오지 않은 ${waiting_count}건은 그래프에 없습니다.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function Scores({ report }: { report: Report }) {
  const [chosen, choose] = useState<Series>();
  const filled = (['scores', 'rewrites'] as const).filter((series) => report[series].length > 0);
  const series = filled.find((one) => one === chosen) ?? filled[0];
  if (!series)
    return <p className="text-ink-muted text-sm">결과가 나오면 점수의 흐름과 강점, 보완할 점이 여기에 보입니다.</p>;
  return (
    <div className="grid gap-x-10 gap-y-5 lg:grid-cols-[3fr_2fr]">
      <div className="min-w-0 space-y-3">
        {report.rewrites.length > 0 && (
          <Segmented
            label="답안 종류"
            value={series}
            onChange={choose}
            options={filled.map((value) => ({ value, label: SERIES[value], count: report[value].length }))}
          />
        )}
        <Trend label={`${SERIES[series]}의 점수`} points={report[series]} />
      </div>
      <div className="space-y-3">
        <CriterionBars label="잘하는 기준" criteria={report.strongest} />
        <CriterionBars label="보완할 기준" criteria={report.weakest} />
      </div>
    </div>
  );
}

function Trend({ label, points }: { label: string; points: ScorePoint[] }) {
  return (
    <Figure
      label={label}
      note={points.some(({ approved }) => !approved) && '속이 빈 점은 선생님이 아직 검수하지 않은 점수입니다.'}
      headers={['평가', '점수', '상태']}
      rows={points.map(({ submission_id, title, is_practice, submitted_at, score, approved }) => ({
        key: submission_id,
        cells: [
          <span key="title">
            {title}
            <span className="block text-ink-muted text-xs">
              {formatDate(submitted_at)} {is_practice && '· 개인 연습'}
            </span>
          </span>,
          `${formatNumber(score)}점`,
          approved ? REVIEW_STATUS_LABELS.approved : '검수 전',
        ],
      }))}
    >
      <TrendChart points={points.map((point) => ({ ...point, date: formatMonthDay(point.submitted_at) }))} />
    </Figure>
  );
}
