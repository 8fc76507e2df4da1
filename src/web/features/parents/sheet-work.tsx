import type { ParentReport } from '../../../contract/calls/parents.ts';
import { formatMonthDay, formatNumber } from '../../ui/format.ts';

export const WORK_SHOWN = 6;

const STATES = { scored: '', unreviewed: '검수 전', waiting: '첨삭 중', open: '마감 전', missing: '미제출' };

/** The newest pieces of work, each score as a bar with a tick at the average. */
export function WorkTable({ work }: Pick<ParentReport, 'work'>) {
  if (work.length === 0) return <p className="py-3 text-ink-muted">이 기간에 배정된 평가가 없습니다.</p>;
  return (
    <table className="w-full table-fixed">
      <thead className="text-[0.85em] text-ink-muted">
        <tr className="border-b *:pb-1 *:font-normal">
          <th className="w-[3.9em] text-left sm:w-[5em]">날짜</th>
          <th className="text-left">평가</th>
          <td className="w-[34%] max-sm:hidden" />
          <th className="w-[4.6em] text-right sm:w-[8em]">점수</th>
          <th className="w-[3.2em] text-right sm:w-[4em]">평균</th>
        </tr>
      </thead>
      <tbody>
        {work.slice(-WORK_SHOWN).map(({ title, at, state, score, average }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the report gives parents no ids, and rows are never reordered
          <tr key={index} className="border-b *:py-[0.28em]">
            <td className="whitespace-nowrap text-[0.9em] text-ink-muted">{formatMonthDay(at)}</td>
            <td className="pr-2 sm:truncate">{title}</td>
            <td aria-hidden className="max-sm:hidden">
              {score !== null && (
                <div className="relative h-2 rounded-full bg-sunken">
                  <div className="h-full rounded-full bg-accent" style={{ width: `${score}%` }} />
                  {average !== null && (
                    <div
                      className="absolute -inset-y-1 w-1 border-white border-x bg-ink"
                      style={{ left: `${average}%` }}
                    />
                  )}
                </div>
              )}
            </td>
            <td className="text-right">
              <span className="whitespace-nowrap text-[0.85em] text-ink-muted">{STATES[state]}</span>{' '}
              {score !== null && <b>{formatNumber(score)}</b>}
            </td>
            <td className="text-right text-ink-soft">{average ?? '-'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
