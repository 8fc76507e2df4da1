import { clsx } from 'clsx';
import type { StudentReview } from '../../../contract/calls/reviews.ts';
import type { Comparison } from '../../../contract/calls/rewrites.ts';
import { judgeLabel, roundScore } from '../../../contract/scores.ts';
import { criteriaOf, otherTermsOf } from '../../shared/evaluation/standing-result.ts';
import { Alert } from '../../ui/alert.tsx';
import { Section } from '../../ui/card.tsx';
import { formatNumber } from '../../ui/format.ts';

type Score = number | null | undefined;

function standingOf({ status, released, ai_evaluation, final_score }: StudentReview): string {
  if (status === 'approved') return '선생님 검수 완료';
  if (final_score === null) return released ? '채점 결과 없음' : '선생님 검수 대기';
  return ai_evaluation ? `검수 전 · ${judgeLabel(ai_evaluation.judge)}` : '검수 전';
}

/** Both answers were marked against one rubric, so their criteria pair up by position. */
function rowsOf({ before, after }: Comparison) {
  const [was, is] = [criteriaOf(before), criteriaOf(after)];
  const criteria = (was.length ? was : is).map(({ item_name, max_score }, index) => ({
    name: `${item_name} (${formatNumber(max_score)}점)`,
    was: was[index]?.score,
    is: is[index]?.score,
  }));
  const [termsWere, termsAre] = [otherTermsOf(before), otherTermsOf(after)];
  const names = new Set([...termsWere.keys(), ...termsAre.keys()]);
  const termIn = (terms: Map<string, number>, name: string) => terms.get(name) ?? (terms.size ? 0 : null);
  return [
    ...criteria,
    ...[...names].map((name) => ({ name, was: termIn(termsWere, name), is: termIn(termsAre, name) })),
  ];
}

export function ScoreChanges({ comparison }: { comparison: Comparison }) {
  const { before, after } = comparison;
  return (
    <Section title="점수의 변화" description={`이전 글: ${standingOf(before)} / 다시 쓴 글: ${standingOf(after)}`}>
      {after.final_score === null && (
        <Alert className="mb-4">다시 쓴 글의 점수는 결과가 나오면 이곳에 나타납니다.</Alert>
      )}
      <table className="w-full text-right text-sm [&_:is(td,th)]:py-2">
        <thead className="whitespace-nowrap text-ink-muted text-xs">
          <tr className="border-b *:font-medium">
            <th className="text-left">항목</th>
            <th className="w-12 sm:w-28">이전</th>
            <th className="w-16 sm:w-28">다시 쓴 글</th>
            <th className="w-16 sm:w-28">변화</th>
          </tr>
        </thead>
        <tbody>
          {rowsOf(comparison).map((row, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two criteria may share a name, and none moves
            <Row key={index} {...row} className="border-b" />
          ))}
          <Row name="총점" was={before.final_score} is={after.final_score} className="font-bold text-base sm:text-lg" />
        </tbody>
      </table>
    </Section>
  );
}

function Row({ name, was, is, className }: { name: string; was: Score; is: Score; className: string }) {
  const change = was == null || is == null ? null : roundScore(is - was);
  const shown = (score: Score) => (score == null ? '-' : formatNumber(score));
  return (
    <tr className={className}>
      <th scope="row" className="text-left [font-weight:inherit]">
        {name}
      </th>
      <td>{shown(was)}</td>
      <td>{shown(is)}</td>
      <td className={clsx('whitespace-nowrap font-semibold', change && (change > 0 ? 'text-success' : 'text-danger'))}>
        {change ? `${change > 0 ? '+' : '−'}${formatNumber(Math.abs(change))}` : shown(change)}
      </td>
    </tr>
  );
}
