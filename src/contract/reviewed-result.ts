// A result as the teacher left it. The desk shows this, and it is all that a student, a printed sheet or a report gets.
import type { Evaluation, EvaluationItem } from './evaluation.ts';
import { summarise } from './feedback.ts';
import { keyed, unkeyed } from './keyed-decisions.ts';
import { isSame } from './merge.ts';
import { rescoredEvaluation, typedScore } from './rescored-evaluation.ts';
import { standingParts } from './review-scores.ts';
import { criterionMaxima, type Scoring } from './scorer.ts';
import { type Decisions, type Edit, NO_DECISIONS, type Subject } from './teacher-decisions.ts';
import type { ItemScore } from './teacher-marks.ts';
import { editOf, hasVerdicts, itemsOf, tickedEvaluation } from './ticked-evaluation.ts';

/** The criteria and maxima that a judge would have used. */
export const scorableItems = (question: Scoring) =>
  criterionMaxima(question).map(({ criterion, max }) => ({ item_name: criterion.title, max_score: max }));

/** For `Subject`: the criteria that were scored by hand, where they are not the question's. */
export function olderCriteriaIn(question: Scoring, scored: readonly Omit<ItemScore, 'score'>[] | null) {
  const criteria = scored?.map(({ item_name, max_score }) => ({ item_name, max_score }));
  return isSame(criteria, scorableItems(question)) ? undefined : criteria;
}

/** The criteria and findings that decisions on this subject can name. */
export const referentsOf = ({ question, evaluation, olderCriteria }: Omit<Subject, 'answer'>) => ({
  items: evaluation ? itemsOf(evaluation) : (olderCriteria ?? scorableItems(question)),
  findings: evaluation?.findings ?? [],
});

/** The same decisions on another evaluation of the answer. */
export const carriedOver = (decisions: Decisions, from: Evaluation | null, to: Omit<Subject, 'answer'>) =>
  unkeyed(keyed(decisions, from?.findings ?? []), referentsOf(to));

/** What an edit of this criterion's rationale names it by. */
export const rationaleId = ({ criterion_id, item_name }: EvaluationItem) => criterion_id ?? item_name;

function reworded(evaluation: Evaluation, edits: readonly Edit[]): Evaluation {
  const { detailed_evaluation, comprehensive_evaluation: overall, revision_suggestions } = evaluation;
  const line = (text: string) => editOf(edits, 'line', text) ?? text;
  const comment = editOf(edits, 'comment');
  // The reason for calling an answer irrelevant is read in the overall comment, so it goes when that is reworded.
  const reason = comment === undefined ? null : evaluation.irrelevance;
  const lines = (texts: string[]) => texts.map(line).filter((text) => text !== '' && text !== reason);
  const evaluation_items = itemsOf(evaluation).map((item) => ({
    ...item,
    rationale: editOf(edits, 'rationale', rationaleId(item)) ?? item.rationale,
    evidence: item.evidence.filter(
      (place) => !edits.some((on) => on.part === 'evidence' && on.id === rationaleId(item) && on.start === place.start),
    ),
    next_step: (item.next_step && line(item.next_step)) || null,
  }));
  return {
    ...evaluation,
    detailed_evaluation: { ...detailed_evaluation, content_evaluation: { evaluation_items } },
    comprehensive_evaluation: {
      ...overall,
      strengths: lines(overall.strengths),
      improvements: lines(overall.improvements),
      overall_comment: comment ?? overall.overall_comment,
    },
    irrelevance: reason === null ? evaluation.irrelevance : '',
    revision_suggestions: {
      ...revision_suggestions,
      specific_improvements: lines(revision_suggestions.specific_improvements),
    },
    // A criterion's rationale is built on its note, so the note goes with it.
    criterion_rulings: evaluation.criterion_rulings.map((ruling) =>
      editOf(edits, 'rationale', ruling.id) === undefined ? ruling : { ...ruling, note: null },
    ),
  };
}

/**
 * The evaluation as the teacher left it: ticked, rescored and reworded, less all that they overruled or removed.
 * A point that is still `unsure` keeps its estimate and stays a question for the student, since approving a score is
 * no verdict. With no judge there is no estimate, so a point that nobody ticked is left out.
 */
function reviewedEvaluation(subject: Subject, decisions: Decisions): Evaluation | null {
  const ticked = tickedEvaluation(subject, decisions.ticks, decisions.edits, decisions.counted_length);
  if (!ticked) return null;
  const result = reworded(rescoredEvaluation(subject, ticked, decisions), decisions.edits);
  const settled = decisions.settled_findings.map(({ index }) => subject.evaluation?.findings[index]);
  return {
    ...result,
    key_points: result.key_points.filter(({ by }) => subject.evaluation !== null || by === 'teacher'),
    findings: result.findings.filter((finding) => !settled.includes(finding)),
    // They asked for a teacher's eye, and have had it.
    doubts: [],
  };
}

const BULLET = '- ';

/** The corrections text that an evaluation fills in. */
function feedbackFrom(evaluation: Evaluation | null): string {
  if (!evaluation) return '';
  const { overall_comment } = evaluation.comprehensive_evaluation;
  const steps = evaluation.revision_suggestions.specific_improvements.filter((step) => !overall_comment.includes(step));
  return [overall_comment, steps.map((step) => BULLET + step).join('\n')].filter(Boolean).join('\n\n');
}

/** Filled-in lines that a teacher left as they were keep following the result, among the teacher's own. */
function withLinesFollowing(typed: string, before: string, after: string): string {
  const only = (text: string, other: string) =>
    text.split('\n').filter((line) => line !== '' && !other.split('\n').includes(line));
  const stale = only(before, after);
  const fresh = only(after, before).filter((line) => !typed.split('\n').includes(line));
  if (!typed.split('\n').some((line) => stale.includes(line))) return typed;
  const lines = typed.split('\n').flatMap((line) => {
    if (!stale.includes(line)) return [line];
    const at = fresh.findIndex((other) => other.startsWith(BULLET) === line.startsWith(BULLET));
    return at < 0 ? [] : fresh.splice(at, 1);
  });
  return lines.join('\n').trim();
}

/** A language model's comment that the teacher struck or reworded in the corrections is not shown elsewhere instead. */
function withoutStruckComment({ evaluation: judged }: Subject, result: Evaluation, feedback: string): Evaluation {
  const { overall_comment } = result.comprehensive_evaluation;
  const isStruck =
    judged?.judge.kind === 'llm' &&
    hasVerdicts(judged) &&
    result.irrelevance === null &&
    overall_comment === judged.comprehensive_evaluation.overall_comment &&
    !feedback.includes(overall_comment);
  if (!isStruck) return result;
  const { comment } = summarise(result.key_points);
  return { ...result, comprehensive_evaluation: { ...result.comprehensive_evaluation, overall_comment: comment } };
}

/** The criteria's scores as the verdicts give them. Null with no evaluation and no tick. */
function itemsByVerdicts(subject: Subject, { ticks }: Pick<Decisions, 'ticks'>) {
  const ticked = tickedEvaluation(subject, ticks, []);
  return ticked && itemsOf(ticked);
}

const figuresOf = ({ item_name, max_score, score }: ItemScore) => ({ item_name, max_score, score });

function standingScores(subject: Subject, evaluation: Evaluation | null, typed: Decisions['item_scores']) {
  if (evaluation) return itemsOf(evaluation).map(figuresOf);
  if (!typed?.some(({ score }) => score !== null)) return null;
  return referentsOf(subject).items.map((item, place) => ({
    ...item,
    score: typedScore(typed, item, place) ?? 0,
  }));
}

/** All that follows from a teacher's decisions. What they typed stands, whatever is ticked afterwards. */
export function workOut(subject: Subject, decisions: Decisions) {
  const evaluation = reviewedEvaluation(subject, decisions);
  const items = standingScores(subject, evaluation, decisions.item_scores);
  const parts = items && standingParts(evaluation, { item_scores: items });
  const total = evaluation?.total_score ?? parts?.total ?? null;
  const filledIn = feedbackFrom(evaluation);
  const typed = decisions.revised_feedback;
  const feedback = typed === null ? filledIn : withLinesFollowing(typed, feedbackFrom(subject.evaluation), filledIn);
  return {
    evaluation: evaluation && withoutStruckComment(subject, evaluation, feedback),
    items,
    parts,
    /** What base, criteria and length come to. */
    total,
    score: decisions.revised_score ?? total,
    filledIn,
    feedback,
  };
}

export type WorkedOut = ReturnType<typeof workOut>;

/** The reverse of `workOut`: of a review's figures and text, only those that do not simply follow are decisions. */
export function decisionsIn(subject: Subject, review: Partial<Decisions>): Decisions {
  const given = { ...NO_DECISIONS, ...review };
  const byVerdicts = itemsByVerdicts(subject, given);
  const typed = given.item_scores?.map((item, place) => ({
    ...item,
    score: item.score === byVerdicts?.[place]?.score ? null : item.score,
  }));
  const item_scores = typed?.some(({ score }) => score !== null) ? typed : null;
  const { total, filledIn, feedback } = workOut(subject, { ...given, item_scores });
  return {
    ...given,
    item_scores,
    revised_score: given.revised_score === total ? null : given.revised_score,
    revised_feedback: feedback === filledIn ? null : feedback,
  };
}

/** `decisions` with their typed corrections brought up to date, from when the result read as `earlier` has it. */
export function followingFrom(earlier: Pick<WorkedOut, 'filledIn'>, subject: Subject, decisions: Decisions): Decisions {
  if (decisions.revised_feedback === null) return decisions;
  const { filledIn } = workOut(subject, decisions);
  return { ...decisions, revised_feedback: withLinesFollowing(decisions.revised_feedback, earlier.filledIn, filledIn) };
}
