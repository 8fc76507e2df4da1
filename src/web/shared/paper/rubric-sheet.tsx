import type { ReactNode } from 'react';
import type { Criterion, KeyPoint, Rubric } from '../../../contract/rubric.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatNumber } from '../../ui/format.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import { passageLabel } from './question-sheet.tsx';
import { CRITERION_KINDS } from './rubric-words.ts';

type RubricPart = keyof Rubric;

export const RUBRIC_LABELS: Record<RubricPart, string> = {
  intention: '출제 의도',
  criteria: '채점 기준',
  keyPoints: '채점 포인트',
  gradeBands: '등급 기준',
  explanation: '문항 해설',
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
  if (part === 'criteria') return <Rows rows={rubric.criteria.map(criterionRow)} />;
  if (part === 'keyPoints') return <Rows rows={rubric.keyPoints.map((point, at) => pointRow(point, at, rubric))} />;
  if (part === 'gradeBands') {
    return <Rows rows={rubric.gradeBands.map(({ label, description }) => ({ title: label, text: description }))} />;
  }
  return (
    <p className="reading">
      <FormulaText text={rubric[part]} />
    </p>
  );
}

interface Row {
  title: string;
  tags?: (string | false | undefined)[];
  text: string;
}

const criterionRow = ({ title, description, kind, points, zeroes }: Criterion, index: number): Row => ({
  title: `${index + 1}. ${title}`,
  tags: [
    zeroes ? '0점 처리' : CRITERION_KINDS[kind],
    points !== null && !zeroes && `${kind === 'deduction' ? '최대' : '배점'} ${formatNumber(points)}`,
  ],
  text: description,
});

const pointRow = (point: KeyPoint, index: number, { criteria }: Rubric): Row => ({
  title: `${index + 1}. ${point.text}`,
  tags: [point.proposed && '자동 제안', `비중 ${formatNumber(point.weight)}`],
  text: [
    [criteria.find(({ id }) => id === point.criterion)?.title, point.passages.map(passageLabel).join(' '), point.skill]
      .filter(Boolean)
      .join(' · '),
    ...point.alternatives.map((text) => `달리 인정: ${text}`),
    point.hint && `힌트: ${point.hint}`,
  ]
    .filter(Boolean)
    .join('\n'),
});

function Rows({ rows }: { rows: Row[] }) {
  return (
    <ol className="divide-y rounded-lg border">
      {rows.map(({ title, tags = [], text }) => (
        <li key={title + text} className="px-4 py-3">
          <p className="flex flex-wrap items-start gap-x-1.5 gap-y-1 font-semibold">
            <span className="min-w-0 flex-1 basis-44">
              <FormulaText text={title} />
            </span>
            {tags.map((tag) => tag && <Badge key={tag}>{tag}</Badge>)}
          </p>
          <p className="mt-1 whitespace-pre-wrap text-ink-soft">
            <FormulaText text={text} />
          </p>
        </li>
      ))}
    </ol>
  );
}

const Missing = ({ children }: { children: ReactNode }) => <p className="text-ink-muted text-sm">{children}</p>;
