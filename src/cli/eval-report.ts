import type { JudgeInfo } from '../contract/evaluation.ts';
import { judgeLabel } from '../contract/scores.ts';
import type { Agreement, Estimate } from '../marking/agreement/agreement.ts';

export interface EvalReport {
  judge: JudgeInfo;
  questions: number;
  answers: number;
  /** Answers that the judge could not mark. They are left out of every figure. */
  failures: number;
  agreement: Agreement;
  length_baseline: Agreement;
  /** What the labels are, and so what the figures can show. */
  note: string;
}

const ROWS: [key: keyof Agreement, name: string, digits: number][] = [
  ['spearman', '순위 상관 (문제별 Spearman의 평균)', 2],
  ['kappa', '이차 가중 카파', 2],
  ['mean_error', '평균 오차 (점)', 1],
  ['bias', '치우침 (점, 양수이면 후함)', 1],
];

function describe(estimate: Estimate, digits: number): string {
  if (!estimate) return '답안이 적어 잴 수 없음';
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((figure) => figure.toFixed(digits));
  return `${value} [${low}, ${high}]`;
}

export function formatEvalReport(report: EvalReport): string {
  const failed = report.failures ? `, 채점에 실패하여 뺀 답안 ${report.failures}개` : '';
  return [
    `${judgeLabel(report.judge)} · 문제 ${report.questions}개, 답안 ${report.answers}개${failed} · [ ]는 95% 구간`,
    ...ROWS.flatMap(([key, name, digits]) => [
      name,
      `  채점기 ${describe(report.agreement[key], digits)}    길이만 볼 때 ${describe(report.length_baseline[key], digits)}`,
    ]),
    report.note,
  ].join('\n');
}
