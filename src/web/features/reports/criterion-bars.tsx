import type { CriterionResult } from '../../../contract/calls/reports.ts';
import { formatNumber } from '../../ui/format.ts';
import { FigureTable } from './figure.tsx';

interface CriterionBarsProps {
  label: string;
  criteria: (CriterionResult & { question?: string })[];
}

/** Bars inside a table rather than a chart, since a criterion's name can run to several lines. */
export function CriterionBars({ label, criteria }: CriterionBarsProps) {
  if (criteria.length === 0) return null;
  return (
    <FigureTable
      className="[&_th:first-child]:w-2/3"
      label={label}
      headers={[label, '답안', '득점률']}
      rows={criteria.map(({ name, question, count, percent }, index) => ({
        key: index,
        cells: [
          <div key="name">
            {question && <span className="mr-2 text-ink-muted text-xs">{question}</span>}
            {name}
            <div aria-hidden className="mt-1 mb-0.5 h-1.5 rounded-full bg-sunken">
              <div className="h-full rounded-full bg-accent/85" style={{ width: `${percent}%` }} />
            </div>
          </div>,
          `${formatNumber(count)}건`,
          <b key="percent" className="font-semibold text-ink">
            {formatNumber(percent)}%
          </b>,
        ],
      }))}
    />
  );
}
