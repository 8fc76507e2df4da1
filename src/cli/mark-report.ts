import type { Evaluation, EvaluationItem, Finding, PointResult } from '../contract/evaluation.ts';
import { adviceOn, firstSteps, VERDICT_LABELS } from '../contract/feedback.ts';
import { contentGrade, judgeLabel, overallGrade, roundScore, sum } from '../contract/scores.ts';
import { labelOf } from '../korean/passage-labels.ts';
import { quoted } from '../korean/plain-text.ts';

const section = (title: string, lines: string[]) => (lines.length ? ['', `■ ${title}`, ...lines] : []);
const bullets = (texts: string[]) => texts.map((text) => `- ${text}`);

function pointLines(point: PointResult): string[] {
  const details = [
    ...point.evidence.map(({ quote }) => `답안: ${quoted(quote)}`),
    point.note,
    point.verdict === 'met' ? '' : adviceOn(point),
  ];
  return [
    `- [${VERDICT_LABELS[point.verdict]}] ${point.text}`,
    ...details.flatMap((line) => (line ? `  ${line}` : [])),
  ];
}

function itemLines({ item_name, kind, score, max_score, evaluation, rationale }: EvaluationItem): string[] {
  const marks = kind === 'deduction' ? `${score}점` : `${score} / ${max_score}점`;
  return [`- ${item_name}: ${marks} (${evaluation})`, `  ${rationale}`];
}

function findingLines({ quote, replacement, message, source }: Finding): string[] {
  const proposal = replacement === null ? '' : ` → ${replacement ? `“${replacement}”` : '(삭제)'}`;
  return [
    `- ${quoted(quote)}${proposal}: ${message}`,
    ...(source ? [`  ${labelOf(source.key)} ${quoted(source.quote)}`] : []),
  ];
}

/** An evaluation as text for a terminal. */
export function formatReport(title: string, evaluation: Evaluation): string {
  const { base_score, quantitative_evaluation: length, content_evaluation } = evaluation.detailed_evaluation;
  const { overall_comment, alignment_with_intent } = evaluation.comprehensive_evaluation;
  const items = content_evaluation.evaluation_items;
  const lines = [
    `${title} · ${judgeLabel(evaluation.judge)}`,
    `총점 ${evaluation.total_score}점 (기본 ${base_score}, 내용 ${roundScore(sum(items.map(({ score }) => score)))}, 분량 ${length.length_score})`,
    `종합 등급 ${overallGrade(evaluation.total_score)} · 내용 등급 ${contentGrade(items)} · 출제 의도 부합도 ${alignment_with_intent}`,
    ...section('총평', [overall_comment]),
    ...section('채점 포인트', evaluation.key_points.flatMap(pointLines)),
    ...section('먼저 고칠 것', bullets(firstSteps(evaluation.key_points).map(({ text }) => text))),
    ...section(`분량 (${length.target_range})`, [length.evaluation]),
    ...section('채점 기준별 평가', items.flatMap(itemLines)),
    ...section('문장별 첨삭', evaluation.findings.flatMap(findingLines)),
    ...section('확실하지 않은 점', bullets(evaluation.doubts)),
    ...section('선생님께 알림', bullets(evaluation.teacher_alerts)),
  ];
  // An answer's control characters must not reach the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}
