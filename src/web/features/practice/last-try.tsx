import { Link } from 'react-router';
import type { LastTry } from '../../../contract/calls/home.ts';
import { formatMonthDay, formatNumber } from '../../ui/format.ts';
import { FormulaText } from '../../ui/formula-text.tsx';

/** On a paper's card: the student's own last score, and where to go from it. */
export function LastTryNote({ last: { submission_id, submitted_at, score, approved, next } }: { last: LastTry }) {
  const result = `/student/submissions/${submission_id}/results${next?.answer_id ? `?answer=${next.answer_id}` : ''}`;
  return (
    <div className="mb-3 rounded-lg bg-accent-soft px-3 py-2.5 text-sm">
      <p className="flex flex-wrap items-baseline gap-x-1.5">
        최근 점수 <b className="text-accent text-base">{formatNumber(score)}점</b>
        <span className="text-ink-muted text-xs">
          {formatMonthDay(submitted_at)}
          {!approved && ' · 검수 전'}
        </span>
        <Link to={result} className="link ml-auto">
          결과
        </Link>
      </p>
      <p className="mt-1 line-clamp-4 text-ink-soft">
        <b className="mr-1 font-semibold text-ink">다음에는 {next?.label ?? '다른 시험지'}</b>{' '}
        <FormulaText text={next?.step ?? '모든 문제에서 만점을 받았습니다.'} />
      </p>
    </div>
  );
}
