import type { Evaluation, EvaluationItem, Finding } from '../contract/evaluation.ts';
import { contentGrade, judgeLabel, overallGrade, roundScore, sum } from '../contract/scores.ts';
import { labelOf } from '../korean/passage-labels.ts';
import { quoted } from '../korean/plain-text.ts';

const section = (title: string, lines: string[]) => (lines.length ? ['', `■ ${title}`, ...lines] : []);
const bullets = (texts: string[]) => texts.map((text) => `- ${text}`);

function itemLines({
  item_name,
  score,
  max_score,
  evaluation,
  rationale,
  evidence,
  next_step,
}: EvaluationItem): string[] {
  return [
    `- ${item_name}: ${score} / ${max_score}점 (${evaluation})`,
    `  ${rationale}`,
    ...evidence.map(({ sentence, quote }) => `  근거 ${sentence}번: ${quoted(quote)}`),
    ...(next_step ? [`  다음 단계: ${next_step}`] : []),
  ];
}

function findingLines({ quote, replacement, message, source }: Finding): string[] {
  return [
    `- ${quoted(quote)}${replacement ? ` → ${quoted(replacement)}` : ''}: ${message}`,
    ...(source ? [`  ${labelOf(source.key)} ${quoted(source.quote)}`] : []),
  ];
}

/** An evaluation as text for a terminal. */
export function formatReport(title: string, evaluation: Evaluation): string {
  const { base_score, quantitative_evaluation: length, content_evaluation } = evaluation.detailed_evaluation;
  const { strengths, improvements, overall_comment, alignment_with_intent } = evaluation.comprehensive_evaluation;
  const items = content_evaluation.evaluation_items;
  const lines = [
    `${title} · ${judgeLabel(evaluation.judge)}`,
    `총점 ${evaluation.total_score}점 (기본 ${base_score}, 내용 ${roundScore(sum(items.map(({ score }) => score)))}, 분량 ${length.length_score})`,
    `종합 등급 ${overallGrade(evaluation.total_score)} · 내용 등급 ${contentGrade(items)} · 출제 의도 부합도 ${alignment_with_intent}`,
    ...section('총평', [overall_comment]),
    ...section(`분량 (${length.target_range})`, [length.evaluation]),
    ...section('채점 기준별 평가', items.flatMap(itemLines)),
    ...section('잘한 점', bullets(strengths)),
    ...section('보완할 점', bullets(improvements)),
    ...section('고쳐 쓰기', bullets(evaluation.revision_suggestions.specific_improvements)),
    ...section('문장별 첨삭', evaluation.findings.flatMap(findingLines)),
    ...section('확실하지 않은 점', bullets(evaluation.doubts)),
    ...section('선생님께 알림', bullets(evaluation.teacher_alerts)),
  ];
  // An answer's control characters must not reach the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}
