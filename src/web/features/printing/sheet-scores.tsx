import type { PrintedAnswer } from '../../../contract/calls/print.ts';
import type { StudentEvaluation } from '../../../contract/evaluation.ts';
import { roundHalfUp } from '../../../contract/scores.ts';
import { labelOf } from '../../../korean/passage-labels.ts';
import { isDeduction, questionOn, stepsToTake } from '../../shared/evaluation/checklist.ts';
import { Evidence } from '../../shared/evaluation/point-row.tsx';
import { criteriaOf, otherTermsOf } from '../../shared/evaluation/standing-result.ts';
import { VerdictMark } from '../../shared/evaluation/verdict-mark.tsx';
import { formatNumber, formatSigned } from '../../ui/format.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import { Part } from './sheet-part.tsx';

const TABLE = 'w-full text-left text-[8.5pt] leading-normal';
const ROW = 'break-inside-avoid border-line-strong border-b align-top *:py-1';

/** The checklist as on screen. With nothing to tap, the student's sentences are printed whole. */
export function PrintedChecklist({ evaluation, comment }: { evaluation: StudentEvaluation; comment: string }) {
  const steps = stepsToTake(evaluation);
  const isWeighted = new Set(evaluation.key_points.map(({ weight }) => weight)).size > 1;
  return (
    <>
      <Part title="채점 포인트">
        <p className="mb-1 break-after-avoid empty:hidden">
          <FormulaText text={comment} />
        </p>
        <table className={TABLE}>
          <tbody>
            {evaluation.key_points.map((point, index) => (
              <tr key={point.id} className={ROW}>
                <th scope="row" className="w-[6mm]">
                  {index + 1}
                </th>
                <td className="w-[24mm] text-[8pt] text-ink-soft">
                  <VerdictMark verdict={point.verdict} className="py-0! text-[8pt]!" />
                  {isWeighted && <p>비중 {formatNumber(point.weight)}</p>}
                  {point.verdict === 'unsure' && <p>어림해서 {roundHalfUp(point.credit * 100)}%</p>}
                </td>
                <td className="space-y-0.5 *:py-0! *:text-[8.5pt]!">
                  <p className="font-semibold">
                    <FormulaText text={point.text} />
                  </p>
                  <Evidence id={point.id} label={point.text} spans={point.evidence} />
                  <p className="empty:hidden">
                    <FormulaText text={point.note ?? ''} />
                  </p>
                  {point.verdict === 'unsure' && <p>{questionOn(point)}</p>}
                  {point.verdict !== 'met' && (point.hint !== '' || point.passages.length > 0) && (
                    <p>
                      <strong>힌트</strong> <FormulaText text={point.hint} />{' '}
                      {point.passages.length > 0 && `다시 읽을 곳: ${point.passages.map(labelOf).join(', ')}`}
                    </p>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Part>
      {steps.length > 0 && (
        <Part title="먼저 할 일">
          <ol className="list-inside list-decimal">
            {steps.map(({ point, text, gain }) => (
              <li key={`${point} ${text}`}>
                {point && <strong>채점 포인트 {point}번</strong>} {text} {gain ? `(${formatSigned(gain)}점)` : ''}
              </li>
            ))}
          </ol>
        </Part>
      )}
    </>
  );
}

/** Each criterion's score, whether the marker or the teacher gave it, and what else goes into the total. */
export function PrintedCriteria({ answer }: { answer: PrintedAnswer }) {
  const criteria = criteriaOf(answer);
  if (criteria.length === 0) return null;
  const terms = [...otherTermsOf(answer)].map(([name, value]) => `${name} ${formatNumber(value)}`);
  return (
    <Part title="항목별 평가">
      <table className={TABLE}>
        <tbody>
          {criteria.map((item, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two criteria may share a name, and none moves
            <tr key={index} className={ROW}>
              <th scope="row" className="w-[52mm] pr-2">
                {item.item_name}
              </th>
              <td className="w-[20mm] whitespace-nowrap">
                <strong>{formatNumber(item.score)}</strong>
                {!isDeduction(item) && ` / ${formatNumber(item.max_score)}`}
              </td>
              <td>
                {item.rationale}
                {item.next_step && (
                  <p>
                    <strong>다음에는</strong> {item.next_step}
                  </p>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="mt-1 break-before-avoid text-right text-[8.5pt]">항목 외 점수: {terms.join(' · ')}</p>
    </Part>
  );
}
