import {
  Bar,
  BarChart,
  CartesianGrid,
  LabelList,
  Line,
  LineChart,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { formatNumber } from '../../ui/format.ts';

const ACCENT = 'var(--color-accent)';
const SURFACE = 'var(--color-surface)';
const TEXT = { fill: 'var(--color-ink-muted)', fontSize: 12 };
const X_AXIS = { tick: TEXT, tickLine: false, stroke: 'var(--color-line-strong)' };

interface ColumnChartProps {
  columns: { label: string; value: number }[];
  unit: string;
  /** The top of the scale; the tallest column by default. */
  max?: number;
}

/** Each column carries its value, which spares a phone the width of an axis. */
export function ColumnChart({ columns, unit, max }: ColumnChartProps) {
  return (
    <ResponsiveContainer>
      <BarChart data={columns} margin={{ top: 22 }} accessibilityLayer={false}>
        <XAxis dataKey="label" interval={columns.length > 6 ? 'equidistantPreserveStart' : 0} {...X_AXIS} />
        <YAxis hide domain={[0, max ?? 'dataMax']} />
        <Bar
          dataKey="value"
          fill={ACCENT}
          fillOpacity={0.85}
          radius={[4, 4, 0, 0]}
          maxBarSize={48}
          isAnimationActive={false}
        >
          <LabelList
            dataKey="value"
            position="top"
            {...TEXT}
            fill="var(--color-ink)"
            formatter={(value) => `${formatNumber(Number(value))}${unit}`}
          />
        </Bar>
      </BarChart>
    </ResponsiveContainer>
  );
}

interface TrendChartProps {
  points: { date: string; title: string; score: number; approved: boolean }[];
}

/** Points are evenly spaced in order, so that several on one day stay apart. One not yet approved is hollow. */
export function TrendChart({ points }: TrendChartProps) {
  const lowest = Math.min(60, ...points.map(({ score }) => score));
  const ticks = [0, 20, 40, 60, 80, 100].filter((tick) => tick > lowest - 20);
  return (
    <ResponsiveContainer>
      <LineChart data={points} margin={{ top: 10, right: 4 }} accessibilityLayer={false}>
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          tickFormatter={(index: number) => points[index]?.date ?? ''}
          padding={{ left: 24, right: 24 }}
          minTickGap={16}
          {...X_AXIS}
        />
        <YAxis width={32} domain={[ticks[0] ?? 0, 100]} ticks={ticks} tick={TEXT} tickLine={false} axisLine={false} />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: 'var(--color-accent-line)' }}
          content={({ label }) => {
            const point = points[Number(label)];
            return (
              point && (
                <p className="card max-w-48 px-3 py-2 text-xs shadow-raised">
                  {point.title} <b className="whitespace-nowrap">{formatNumber(point.score)}점</b>
                </p>
              )
            );
          }}
        />
        <Line
          dataKey="score"
          stroke={ACCENT}
          strokeWidth={2}
          isAnimationActive={false}
          activeDot={false}
          dot={({ cx, cy, index }) => (
            <circle
              key={index}
              cx={cx}
              cy={cy}
              r={4}
              stroke={ACCENT}
              strokeWidth={2}
              fill={points[index]?.approved ? ACCENT : SURFACE}
            />
          )}
        />
      </LineChart>
    </ResponsiveContainer>
  );
}
