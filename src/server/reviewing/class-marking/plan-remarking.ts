// What a corrected rubric makes of one answer. The preview shows this plan, and applying carries the same one out.
import type { ScoreMove } from '../../../contract/calls/class-marking.ts';
import { composeEvaluation } from '../../../contract/compose-evaluation.ts';
import type { Evaluation, JudgeKind, Ruling } from '../../../contract/evaluation.ts';
import type { QuestionContent } from '../../../contract/question.ts';
import { carriedOver, followingFrom, workOut } from '../../../contract/reviewed-result.ts';
import { mean, roundScore } from '../../../contract/scores.ts';
import type { Decisions, Subject } from '../../../contract/teacher-decisions.ts';
import { tickRows } from '../../../contract/tick-rows.ts';
import { countOf, hasVerdicts, isTickable, pointsLeft } from '../../../contract/ticked-evaluation.ts';
import { markerFor } from '../../../marking/mark-question.ts';
import { markShort } from '../../../marking/short/index.ts';
import type { Case } from '../cases.ts';
import { markingTermsOf } from '../marking-terms.ts';
import { savedWork, type Work } from '../saved-work.ts';
import { asksTheSame, pairPoints, rulesTheSame } from './rubric-changes.ts';

/** The same verdicts under the new rubric. A point that is new or asks something else is `unsure` until it is judged. */
function recomposed(evaluation: Evaluation, { question: old, answer }: Case, question: QuestionContent): Evaluation {
  const { pairs, removed } = pairPoints(old.rubric.keyPoints, question.rubric.keyPoints);
  const estimate = mean(evaluation.key_points.map(({ credit }) => credit));
  const points = pairs.map(({ point, old }): Ruling => {
    const judged = old && evaluation.key_points.find(({ id }) => id === old.id);
    if (judged && asksTheSame(old, point)) return { ...judged, id: point.id };
    const credit = judged?.credit ?? estimate;
    return { id: point.id, verdict: 'unsure', credit, evidence: [], note: null, by: 'judge' };
  });
  const criteria = evaluation.criterion_rulings.filter(({ id }) => !isNewRule(old, question, id));
  const asksAsBefore = removed.length === 0 && pairs.every(({ point, old }) => old && asksTheSame(old, point));
  return {
    ...evaluation,
    ...composeEvaluation(question, {
      points,
      criteria,
      characterCount: countOf({ question, answer }),
      irrelevance: evaluation.irrelevance,
      // A model's own comment speaks of the points that it was given. Any other is a count, and is made again.
      comment:
        asksAsBefore && evaluation.judge.kind === 'llm' ? evaluation.comprehensive_evaluation.overall_comment : null,
    }),
  };
}

function isNewRule(old: QuestionContent, question: QuestionContent, id: string) {
  const [before, after] = [old, question].map(({ rubric }) => rubric.criteria.find((row) => row.id === id));
  return !before || !after || !rulesTheSame(before, after);
}

/** Ticks and edits follow their point, and a typed criterion score keeps its share of the maximum. */
function decisionsUnder(subject: Subject, { subject: old, decisions }: Work): Decisions {
  const { pairs, removed } = pairPoints(old.question.rubric.keyPoints, subject.question.rubric.keyPoints);
  const follow = <Entry extends { id: string }>(entry: Entry) =>
    removed.some(({ id }) => id === entry.id)
      ? []
      : [{ ...entry, id: pairs.find((pair) => pair.old?.id === entry.id)?.point.id ?? entry.id }];
  const carried = carriedOver(decisions, old.evaluation, subject);
  const rescaled = carried.item_scores?.map((item) => {
    const max = decisions.item_scores?.find(({ item_name }) => item_name === item.item_name)?.max_score;
    return item.score !== null && max ? { ...item, score: roundScore((item.score * item.max_score) / max) } : item;
  });
  return followingFrom(workOut(old, decisions), subject, {
    ...carried,
    item_scores: rescaled ?? null,
    ticks: carried.ticks
      .flatMap((tick) => (tick.on === 'point' ? follow(tick) : [tick]))
      .filter((tick) => isTickable(subject, tick)),
    edits: carried.edits.flatMap((edit) => (['note', 'hint', 'evidence'].includes(edit.part) ? follow(edit) : [edit])),
  });
}

/** Whether a point or criterion that the answer must now be judged on has no verdict, neither a judge's nor a tick. */
function lacksVerdict(old: QuestionContent, question: QuestionContent, subject: Subject, { ticks }: Decisions) {
  if (!subject.evaluation) return pointsLeft(subject, ticks).length > 0;
  if (question.kind === 'short') return false;
  if (!hasVerdicts(subject.evaluation) || old.kind !== question.kind) return true;
  const { pairs } = pairPoints(old.rubric.keyPoints, question.rubric.keyPoints);
  const isNewClaim = (id: string) =>
    pairs.some(({ point, old }) => point.id === id && !(old && asksTheSame(old, point)));
  return tickRows(subject, ticks).some(
    ({ on, id, ticked }) => !ticked && (on === 'point' ? isNewClaim(id) : isNewRule(old, question, id)),
  );
}

export function planRemarking(held: Case, current: QuestionContent, standing: JudgeKind, now: Date) {
  const { review, answer } = held;
  const question = { ...held.question, ...markingTermsOf(current) };
  const judge = answer === '' ? null : markerFor(question, standing).judge;
  const renew = (evaluation: Evaluation | null) => {
    if (!evaluation || (question.kind === 'short' && !judge)) return evaluation;
    if (question.kind === 'short') return markShort(question, answer, now);
    return hasVerdicts(evaluation) ? recomposed(evaluation, held, question) : evaluation;
  };
  const saved = savedWork(held);
  const subject = { question, answer, evaluation: renew(saved.subject.evaluation) };
  const decisions = decisionsUnder(subject, saved);

  const isUnjudged = lacksVerdict(held.question, question, subject, decisions);
  // An answer that nobody could mark, or has marked, may have a judge now: its question has gained a key, say.
  const isUnmarked = !held.latest && review.revisedScore === null && decisions.ticks.length === 0;
  const needsJudge = judge !== null && (subject.evaluation ? isUnjudged : isUnmarked);
  const waitsForTeacher = isUnjudged ? 'teacher' : null;
  const move: ScoreMove = {
    review_id: review.id,
    student_name: held.studentName,
    status: review.status,
    before: workOut(saved.subject, saved.decisions).score,
    after: needsJudge || isUnjudged ? decisions.revised_score : workOut(subject, decisions).score,
    waits_for: needsJudge ? 'judge' : waitsForTeacher,
    is_typed: decisions.revised_score !== null,
  };
  const latest = saved.runId === review.latestDoneRunId ? subject.evaluation : renew(held.latest);
  return { held, saved, question, subject, decisions, latest, judge, move };
}

export type Remarking = ReturnType<typeof planRemarking>;
