// The second step: scores that the teacher typed. They do not say which reason was wrong, so each that could be goes.
import { alignmentAt } from './compose-evaluation.ts';
import type { Evaluation, EvaluationItem, Ruling } from './evaluation.ts';
import { summarise } from './feedback.ts';
import { scoreWord } from './review-scores.ts';
import { scoreCriteria } from './scorer.ts';
import { contentPercent, totalScore } from './scores.ts';
import type { Decisions, Subject } from './teacher-decisions.ts';
import { faultsContent, findingsWithout, hasVerdicts, itemsOf } from './ticked-evaluation.ts';

const FULL_MARKS = 100;

/** A `nudge` leaves a criterion's word (양호, say) as it was, and so contradicts nothing. */
type Move = 'to_full' | 'up' | 'nudge' | 'down' | 'to_zero' | null;

const CONTRADICTED: Record<NonNullable<Move>, Ruling['verdict'][]> = {
  to_full: ['partial', 'missing', 'wrong', 'unsure'],
  up: ['missing', 'wrong'],
  nudge: [],
  down: ['met'],
  to_zero: ['met', 'partial', 'unsure'],
};

const isRaise = (move: Move) => move === 'to_full' || move === 'up';
const isCut = (move: Move) => move === 'to_zero' || move === 'down';

/** The score typed for the criterion in this place, if any. Places, since two criteria may share a name. */
export function typedScore(typed: Decisions['item_scores'], { item_name }: { item_name: string }, place: number) {
  return typed?.[place]?.item_name === item_name ? typed[place].score : null;
}

function moveOf(from: number, to: number, full: number): Move {
  if (to === from) return null;
  if (to > from) return to >= full ? 'to_full' : 'up';
  return to <= 0 ? 'to_zero' : 'down';
}

function itemMove(item: EvaluationItem, score: number): Move {
  const move = moveOf(item.score, score, item.max_score);
  return (move === 'up' || move === 'down') && scoreWord(item) === scoreWord({ ...item, score }) ? 'nudge' : move;
}

/** The prose of release 0.1.0 is tied to no verdict. A line that leans against a change goes, unless it is about another criterion. */
function proseLeft(evaluation: Evaluation, moves: Move[], overall: Move) {
  const { strengths, improvements, overall_comment } = evaluation.comprehensive_evaluation;
  const items = itemsOf(evaluation);
  const without = (lines: string[], isAgainst: (move: Move) => boolean) =>
    lines.filter((line) => {
      const about = moves.filter((_, place) => {
        const { item_name, next_step } = items[place] as EvaluationItem;
        return line.includes(item_name) || (next_step !== null && line.includes(next_step));
      });
      return ![overall, ...(about.length > 0 ? about : moves)].some(isAgainst);
    });
  return {
    strengths: without(strengths, isCut),
    improvements: without(improvements, isRaise),
    steps: without(evaluation.revision_suggestions.specific_improvements, isRaise),
    comment: moves.some((move) => isRaise(move) || isCut(move)) ? '' : overall_comment,
  };
}

/** A few points on or off the total are an adjustment. Full marks, 0, or lifting a 0점 처리 overrule the judge. */
function overallMove({ question }: Subject, evaluation: Evaluation, final: number): Move {
  const move = moveOf(evaluation.total_score, final, FULL_MARKS);
  const wasZeroed = evaluation.irrelevance !== null || evaluation.detailed_evaluation.base_score < question.base_score;
  return move === 'down' || (move === 'up' && !wasZeroed) ? null : move;
}

function finalScoreReason(move: Move) {
  if (move === 'to_full') return '선생님이 최종 점수를 만점으로 매겼습니다.';
  return '선생님이 최종 점수를 직접 매겼습니다.';
}

function rescoredItem(item: EvaluationItem, score: number, overall: Move): EvaluationItem {
  const move = itemMove(item, score);
  if (move) {
    return {
      ...item,
      score,
      evaluation: scoreWord({ ...item, score }),
      rationale: move === 'to_full' ? '선생님이 만점으로 고친 항목입니다.' : '선생님이 직접 매긴 점수입니다.',
      evidence: move === 'to_zero' || item.kind === 'deduction' ? [] : item.evidence,
      next_step: move === 'to_full' || (move === 'up' && item.criterion_id === undefined) ? null : item.next_step,
    };
  }
  const isContradicted = isRaise(overall) ? item.score < item.max_score : overall !== null && item.score > 0;
  if (!isContradicted) return item;
  return { ...item, evaluation: '선생님 조정', rationale: finalScoreReason(overall), evidence: [], next_step: null };
}

/** The evaluation at the teacher's criterion scores, less the judge's reasons that those or the final score contradict. */
export function rescoredEvaluation(
  subject: Subject,
  evaluation: Evaluation,
  { item_scores, revised_score }: Pick<Decisions, 'item_scores' | 'revised_score'>,
): Evaluation {
  const { base_score, quantitative_evaluation } = evaluation.detailed_evaluation;
  const judged = itemsOf(evaluation);
  const scores = judged.map((item, place) => typedScore(item_scores, item, place) ?? item.score);
  const moves = judged.map((item, place) => itemMove(item, scores[place] ?? 0));
  const total = moves.some(Boolean)
    ? totalScore(base_score, scores, quantitative_evaluation.length_score)
    : evaluation.total_score;
  const overall = overallMove(subject, evaluation, revised_score ?? total);
  if (!overall && !moves.some(Boolean)) return evaluation;

  const scored = hasVerdicts(evaluation)
    ? scoreCriteria(subject.question, evaluation.key_points, evaluation.criterion_rulings)
    : [];
  const isHidden = (ruling: Ruling) =>
    ruling.by === 'judge' &&
    [
      overall,
      ...moves.filter((_, at) => scored[at]?.ruling === ruling || scored[at]?.points.some((own) => own === ruling)),
    ].some((move) => move && CONTRADICTED[move].includes(ruling.verdict));
  const hidden = evaluation.key_points.filter(isHidden);
  const points = evaluation.key_points.filter((point) => !isHidden(point));
  const changedIds = judged.flatMap(({ criterion_id }, place) => (moves[place] ? [criterion_id] : []));
  const rulings = evaluation.criterion_rulings.filter(
    (ruling) => !isHidden(ruling) && (ruling.by === 'teacher' || !changedIds.includes(ruling.id)),
  );
  const items = judged
    .map((item, place) => rescoredItem(item, scores[place] ?? 0, overall))
    .map((item) => (hidden.some(({ text }) => item.next_step?.includes(text)) ? { ...item, next_step: null } : item));

  const { strengths, improvements, steps, comment } = hasVerdicts(evaluation)
    ? summarise(points)
    : proseLeft(evaluation, moves, overall);
  const fallen = [...hidden, ...evaluation.criterion_rulings.filter((ruling) => !rulings.includes(ruling))];
  const typedComment = overall ? finalScoreReason(overall) : '선생님이 직접 매긴 항목 점수가 있습니다.';
  return {
    ...evaluation,
    total_score: total,
    detailed_evaluation: { base_score, quantitative_evaluation, content_evaluation: { evaluation_items: items } },
    comprehensive_evaluation: {
      strengths,
      improvements,
      overall_comment: (hidden.length === 0 && !overall && comment) || typedComment,
      alignment_with_intent: alignmentAt(overall ? (revised_score ?? total) : contentPercent(items)),
    },
    revision_suggestions: { ...evaluation.revision_suggestions, specific_improvements: steps },
    key_points: points,
    criterion_rulings: rulings,
    irrelevance: isRaise(overall) ? null : evaluation.irrelevance,
    findings: findingsWithout(evaluation.findings, fallen).filter((finding) =>
      overall === 'to_zero' ? finding.kind !== 'praise' : !(overall === 'to_full' && faultsContent(finding)),
    ),
  };
}
