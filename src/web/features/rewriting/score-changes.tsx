import { clsx } from 'clsx';
import type { StudentReview } from '../../../contract/calls/reviews.ts';
import type { Comparison } from '../../../contract/calls/rewrites.ts';
import { judgeLabel, roundScore } from '../../../contract/scores.ts';
import { isDeduction } from '../../shared/evaluation/checklist.ts';
import { REVIEW_STATUS_LABELS } from '../../shared/evaluation/review-status-badge.tsx';
import { criteriaOf, otherTermsOf } from '../../shared/evaluation/standing-result.ts';
import { Alert } from '../../ui/alert.tsx';
import { Section } from '../../ui/card.tsx';
import { formatNumber, formatSigned } from '../../ui/format.ts';

type Score = number | null | undefined;

/** Who gave the score that stands. */
function markerOf({ status, released, ai_evaluation, final_score }: StudentReview): string {
  if (final_score === null) return released ? '채점 대기' : REVIEW_STATUS_LABELS.pending_review;
  return status === 'approved' || !ai_evaluation ? '선생님 점수' : judgeLabel(ai_evaluation.judge);
}

/** By name, and by their order among namesakes: a teacher may have changed the rubric between the two answers. */
function criterionScores(review: StudentReview) {
  const criteria = criteriaOf(review);
  return new Map(
    criteria.map((item, index) => {
      const name = `${item.item_name} (${isDeduction(item) ? '감점' : `${formatNumber(item.max_score)}점`})`;
      const namesakes = criteria.slice(0, index).filter(({ item_name }) => item_name === item.item_name);
      return [`${name} ${namesakes.length}`, { name, score: item.score }];
    }),
  );
}

function rowsOf({ before, after }: Comparison) {
  const [was, is] = [criterionScores(before), criterionScores(after)];
  const criteria = [...new Map([...was, ...is])].map(([key, { name }]) => ({
    name,
    was: was.get(key)?.score,
    is: is.get(key)?.score,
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
  const areBothScored = before.final_score !== null && after.final_score !== null;
  return (
    <Section title="점수의 변화" description={`이전 글: ${markerOf(before)} / 다시 쓴 글: ${markerOf(after)}`}>
      {after.final_score === null && (
        <Alert className="mb-4">다시 쓴 글의 점수는 결과가 나오면 이곳에 나타납니다.</Alert>
      )}
      {areBothScored && markerOf(before) !== markerOf(after) && (
        <Alert tone="warning" title="두 글을 채점한 방법이 다릅니다" className="mb-4">
          점수의 차이가 글이 아니라 채점 방법에서 왔을 수 있습니다. 두 글 모두 선생님이 검수한 뒤에 다시 견주어 보세요.
        </Alert>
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
        {change ? formatSigned(change) : shown(change)}
      </td>
    </tr>
  );
}
