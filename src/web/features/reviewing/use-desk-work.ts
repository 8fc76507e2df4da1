import { useMemo, useState } from 'react';
import type { DeskWork, Review } from '../../../contract/calls/reviews.ts';
import type { Evaluation } from '../../../contract/evaluation.ts';
import { type KeyedDecisions, keyed, unkeyed } from '../../../contract/keyed-decisions.ts';
import { followingFrom, olderCriteriaIn, referentsOf, workOut } from '../../../contract/reviewed-result.ts';
import type { Decisions, Subject } from '../../../contract/teacher-decisions.ts';
import { isUnsent } from '../../shared/autosave/autosave.ts';
import { useAutosave } from '../../shared/autosave/use-autosave.ts';
import { reviewDraft, storedWork } from './draft-kind.ts';

/** The run that work is on. Begun work stays on its own, but a first result may still fill blanks that are left. */
function useRunOf(review: Review, work: DeskWork) {
  const [seen] = useState(() => new Map<number | null, Evaluation | null>([[null, null]]));
  seen.set(review.basis.evaluation_id, review.basis.evaluation);
  seen.set(review.evaluation_id, review.ai_evaluation);
  const awaitsFirst = work.evaluation_id === null && Object.keys(work.decisions.item_scores).length === 0;
  const id = awaitsFirst || !seen.has(work.evaluation_id) ? review.basis.evaluation_id : work.evaluation_id;
  return { id, evaluation: seen.get(id) ?? null };
}

/** The teacher's decisions on one answer, kept by the autosave, and the result that follows from them. */
export function useDeskWork(review: Review) {
  const stored = useMemo(() => storedWork(review), [review]);
  const draft = useAutosave(reviewDraft, { review: review.id }, stored);
  const begun = review.draft !== null || isUnsent(draft.status) || draft.version > stored.version;
  const work = begun ? draft.value : stored.value;
  const run = useRunOf(review, work);

  const question = { ...review.question, ...review.question.content };
  const subject: Subject = {
    question,
    answer: review.answer_content,
    evaluation: run.evaluation,
    olderCriteria: olderCriteriaIn(question, review.scorable_items),
  };
  const referents = referentsOf(subject);
  const decisions = unkeyed(work.decisions, referents);
  const worked = workOut(subject, decisions);

  function edit(fields: Partial<Decisions>) {
    const changed = { ...decisions, ...fields };
    const next = 'revised_feedback' in fields ? changed : followingFrom(worked, subject, changed);
    draft.autosave.edit({ ...work, evaluation_id: run.id, decisions: keyed(next, referents.findings) });
  }

  /** Ticks and the teacher's own words stand. Typed scores were an answer to the older result, and go. */
  function adoptLatest() {
    const latest = { ...subject, evaluation: review.ai_evaluation };
    const untyped = unkeyed({ ...work.decisions, revised_score: null, item_scores: {} }, referentsOf(latest));
    const next = keyed(followingFrom(worked, latest, untyped), referentsOf(latest).findings);
    draft.autosave.edit({ ...work, evaluation_id: review.evaluation_id, decisions: next });
  }

  return {
    draft,
    begun,
    work: { ...work, evaluation_id: run.id },
    subject,
    decisions,
    worked,
    edit,
    adoptLatest: run.id === review.evaluation_id ? null : adoptLatest,
    restore(earlier: KeyedDecisions) {
      const value = { ...work, evaluation_id: run.id, decisions: earlier };
      if (begun) draft.autosave.replace(value);
      else draft.autosave.edit(value);
    },
  };
}
