import { CircleHelp, Lightbulb, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PointResult } from '../../../contract/evaluation.ts';
import type { Passage } from '../../../contract/question.ts';
import { roundHalfUp } from '../../../contract/scores.ts';
import { formatNumber } from '../../ui/format.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import { passageLabel } from '../paper/question-sheet.tsx';
import { questionOn, type Step } from './checklist.ts';
import { Fold } from './fold.tsx';
import { PointRow } from './point-row.tsx';
import type { Spotlight } from './spotlight.ts';
import { VerdictMark } from './verdict-mark.tsx';

const rowId = (number: number) => `key-point-${number}`;

interface PointChecklistProps {
  points: readonly PointResult[];
  /** The question's passages, to be opened under the points that rest on them. */
  passages?: readonly Passage[];
  spotlight?: Spotlight;
}

/** Each key point with its verdict and the student's own sentence and, where it is not met, the hint and the passage. */
export function PointChecklist({ points, passages = [], spotlight }: PointChecklistProps) {
  const isWeighted = new Set(points.map(({ weight }) => weight)).size > 1;
  return (
    <ol aria-label="채점 포인트" className="-mb-3.5 divide-y border-t">
      {points.map((point, index) => (
        <PointRow
          key={point.id}
          id={rowId(index + 1)}
          tabIndex={-1}
          className="scroll-my-24 outline-none focus:bg-highlight/30"
          point={point}
          spotlight={spotlight}
          mark={
            <>
              <span className="font-bold text-ink text-sm">{index + 1}</span> <VerdictMark verdict={point.verdict} />
            </>
          }
          aside={
            <>
              {point.verdict === 'unsure' && <span>어림해서 {roundHalfUp(point.credit * 100)}% 반영</span>}{' '}
              {isWeighted && <span className="ml-auto">비중 {formatNumber(point.weight)}</span>}
            </>
          }
        >
          {point.verdict !== 'met' && <Help point={point} passages={passages} />}
        </PointRow>
      ))}
    </ol>
  );
}

function Help({ point, passages }: { point: PointResult; passages: readonly Passage[] }) {
  return (
    <>
      {point.verdict === 'unsure' && <Advice icon={CircleHelp}>{questionOn(point)}</Advice>}
      {point.hint && (
        <Advice icon={Lightbulb}>
          <strong className="mr-1 font-semibold text-accent">힌트</strong> <FormulaText text={point.hint} />
        </Advice>
      )}
      <div className="flex flex-wrap gap-x-4 empty:hidden *:open:w-full">
        {passages
          .filter(({ key }) => point.passages.includes(key))
          .map(({ key, content }) => (
            <Fold key={key + content} summary={`${key.includes('제시문') ? '' : '제시문 '}${passageLabel(key)} 보기`}>
              <RichText text={content} className="rounded-lg bg-paper px-4 py-3 text-base!" />
            </Fold>
          ))}
      </div>
    </>
  );
}

function Advice({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) {
  return (
    <p className="flex gap-2 rounded-lg bg-accent-soft px-3 py-2 text-sm">
      <Icon aria-hidden className="mt-1 size-3.5 shrink-0 text-accent" />
      <span>{children}</span>
    </p>
  );
}

/** What to do first. A step on a key point leads to that point in the checklist on the same page. */
export function StepList({ steps }: { steps: readonly Step[] }) {
  return (
    <ol aria-label="먼저 할 일" className="list-decimal space-y-2 pl-5 marker:font-bold marker:text-accent">
      {steps.map(({ point, text, gain }) => (
        <li key={`${point} ${text}`}>
          {point && (
            <button type="button" className="link mr-1" onClick={() => document.getElementById(rowId(point))?.focus()}>
              채점 포인트 {point}번
            </button>
          )}{' '}
          {text}{' '}
          {Boolean(gain) && (
            <span className="whitespace-nowrap font-semibold text-sm text-success">+{formatNumber(gain ?? 0)}점</span>
          )}
        </li>
      ))}
    </ol>
  );
}
