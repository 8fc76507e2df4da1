import type { ReactNode } from 'react';
import type { Rubric } from '../../../contract/rubric.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatNumber } from '../../ui/format.ts';

type RubricPart = Exclude<keyof Rubric, 'keyPoints' | 'gradeBands'>;

export const RUBRIC_LABELS: Record<RubricPart, string> = {
  intention: '출제 의도',
  criteria: '평가 기준',
  explanation: '세부 기준',
  sampleAnswer: '예시 답안',
};

export const RUBRIC_PARTS = Object.keys(RUBRIC_LABELS) as RubricPart[];

/** Every part of a rubric that has been filled in, each under its name. */
export function RubricSheet({ rubric }: { rubric: Rubric }) {
  const filled = RUBRIC_PARTS.filter((part) => rubric[part].length > 0);
  if (filled.length === 0) return <Missing>등록된 채점 기준이 없습니다.</Missing>;
  return (
    <dl className="space-y-6">
      {filled.map((part) => (
        <div key={part}>
          <dt className="mb-2 font-bold text-accent text-sm">{RUBRIC_LABELS[part]}</dt>
          <dd>
            <RubricPartView rubric={rubric} part={part} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function RubricPartView({ rubric, part }: { rubric: Rubric; part: RubricPart }) {
  if (rubric[part].length === 0) return <Missing>등록된 내용이 없습니다.</Missing>;
  if (part !== 'criteria') return <p className="reading">{rubric[part]}</p>;
  return (
    <ol className="divide-y rounded-lg border">
      {rubric.criteria.map(({ title, description, points }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a criterion is known by its place
        <li key={index} className="px-4 py-3">
          <p className="flex items-start justify-between gap-3 font-semibold">
            <span>
              {index + 1}. {title}
            </span>
            {points !== null && <Badge>배점 {formatNumber(points)}</Badge>}
          </p>
          <p className="mt-1 whitespace-pre-wrap text-ink-soft">{description}</p>
        </li>
      ))}
    </ol>
  );
}

const Missing = ({ children }: { children: ReactNode }) => <p className="text-ink-muted text-sm">{children}</p>;
