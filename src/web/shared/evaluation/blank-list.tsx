import type { StudentEvaluation, Verdict } from '../../../contract/evaluation.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import { VerdictMark } from './verdict-mark.tsx';

const LABELS: Partial<Record<Verdict, string>> = {
  met: '맞음',
  partial: '부분 점수',
  wrong: '틀림',
  missing: '점수 없음',
};

/** A short question's result. Each key point is a blank: its text is the key, and its evidence what the student wrote. */
export function BlankList({ evaluation }: { evaluation: StudentEvaluation }) {
  return (
    <ol aria-label="정답 확인" className="divide-y">
      {evaluation.key_points.map(({ id, text, verdict, evidence, note, hint }) => (
        <li key={id} className="break-inside-avoid space-y-1 py-3 first:pt-0 last:pb-0">
          <p className="flex items-start justify-between gap-3 font-semibold">
            <span className="min-w-0">
              <FormulaText text={text} />
            </span>{' '}
            <VerdictMark verdict={verdict} label={LABELS[verdict]} />
          </p>
          <p className="text-ink-soft text-sm empty:hidden">{evidence[0] && `내 답: ${evidence[0].quote}`}</p>
          <p className="text-ink-soft text-sm empty:hidden">{note}</p>
          <p className="text-ink-soft text-sm empty:hidden">{verdict !== 'met' && hint && `힌트: ${hint}`}</p>
        </li>
      ))}
    </ol>
  );
}
