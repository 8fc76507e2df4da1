import { ArrowRight } from 'lucide-react';
import type { Comparison } from '../../../contract/calls/rewrites.ts';
import { VerdictMark } from '../../shared/evaluation/verdict-mark.tsx';
import { Section } from '../../ui/card.tsx';
import { FormulaText } from '../../ui/formula-text.tsx';

/** Each key point's verdict before and after. A point that a teacher added or reworded in between has no earlier one. */
export function PointChanges({ comparison: { before, after } }: { comparison: Comparison }) {
  const earlier = before.ai_evaluation?.key_points ?? [];
  const rows = (after.ai_evaluation?.key_points ?? []).map(({ id, text, verdict }) => ({
    ...{ id, text, is: verdict },
    was: earlier.find((point) => point.id === id && point.text === text)?.verdict,
  }));
  if (rows.every(({ was }) => !was)) return null;
  // A doubt on either side says nothing about progress.
  const decided = rows.filter(({ was, is }) => was && was !== 'unsure' && is !== 'unsure');
  const gained = decided.filter(({ was, is }) => was !== 'met' && is === 'met').length;
  const lost = decided.filter(({ was, is }) => was === 'met' && is !== 'met').length;
  return (
    <Section
      title="채점 포인트의 변화"
      description={`새로 충족한 포인트 ${gained}개${lost ? `, 전에는 충족했다가 놓친 포인트 ${lost}개` : ''}`}
    >
      <ol aria-label="채점 포인트의 변화" className="-mb-3 divide-y border-t">
        {rows.map(({ id, text, was, is }, index) => (
          <li key={id} className="flex flex-wrap items-center gap-x-6 gap-y-2 py-3 text-sm">
            <p className="min-w-0 flex-1 basis-72">
              <strong className="mr-1">{index + 1}</strong> <FormulaText text={text} />
            </p>{' '}
            <p className="grid grid-cols-[5.5rem_auto_5.5rem] items-center justify-items-start gap-2">
              {was ? <VerdictMark verdict={was} /> : <span className="text-ink-muted text-xs">새 포인트</span>}
              <ArrowRight role="img" aria-label="에서" className="size-4 text-ink-muted" /> <VerdictMark verdict={is} />
            </p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
