import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Review } from '../../../contract/calls/reviews.ts';
import { api } from '../../api/client.ts';
import { errorMessage, hasStatus } from '../../api/errors.ts';
import { toast } from '../../ui/toast.tsx';
import { patchReview } from './review-cache.ts';
import {
  type FormProblem,
  fromDraft,
  type MarkingForm,
  prefill,
  problemOf,
  toDraft,
  toTeacherReview,
} from './review-draft.ts';
import { useAutosave } from './use-autosave.ts';
import { useWithdrawal } from './use-withdrawal.ts';

export type SaveKind = 'save' | 'approve';

/** The fields that were typed in, and the review as it was on screen when the typing began. */
interface Work {
  fields: Partial<MarkingForm>;
  basis: Review;
  revision: number;
}

const restore = (review: Review): Work | null =>
  review.draft && { fields: fromDraft(review, review.draft), basis: review, revision: review.draft.revision };

/** Work stays on the evaluation it began with. A first one may still fill the blanks, until criteria are scored by hand. */
function basisOf(review: Review, work: Work | null): Review {
  if (!work) return review;
  // An answer of photos gains its text when a transcript is confirmed.
  const basis = { ...work.basis, answer_content: review.answer_content };
  if (basis.ai_evaluation || work.fields.items) return basis;
  return { ...basis, ai_evaluation: review.ai_evaluation, evaluation_id: review.evaluation_id };
}

/** The teacher's form. Nothing that arrives from the server changes it once the teacher has begun. */
export function useReviewEditor(review: Review, onSaved: (kind: SaveKind, saved: Review) => void) {
  const { id } = review;
  const [typed, setTyped] = useState<Work | null>(null);
  const [problem, setProblem] = useState<FormProblem | null>(null);
  const [conflict, setConflict] = useState<{ theirs: Review; kind: SaveKind } | null>(null);
  const work = typed ?? restore(review);
  const basis = basisOf(review, work);
  const form = { ...prefill(basis), ...work?.fields };
  const revision = work?.revision ?? review.revision;
  const autosave = useAutosave(id, typed && toDraft(basis, form, revision));

  const saving = useMutation({
    mutationFn: (save: { kind: SaveKind; revision: number; sent: Work }) =>
      autosave.inTurn(() =>
        api('PUT /reviews/:id', {
          params: { id },
          body: {
            teacher_review: toTeacherReview(save.sent.basis, { ...prefill(save.sent.basis), ...save.sent.fields }),
            status: save.kind === 'approve' ? 'approved' : undefined,
            revision: save.revision,
            evaluation_id: save.sent.basis.evaluation_id,
          },
        }),
      ),
    onSuccess(saved, { sent }) {
      patchReview(id, saved);
      setConflict(null);
      autosave.forget();
      // Words typed while the save was on its way are still unsaved.
      setTyped((current) =>
        current && current.fields !== sent.fields ? { ...current, revision: saved.revision } : null,
      );
    },
    onError(error, { kind, sent }) {
      if (hasStatus(error, 409) && error.body.review) {
        setTyped((current) => current ?? sent);
        setConflict({ theirs: error.body.review as Review, kind });
      } else {
        toast.destructive(
          '저장 실패',
          errorMessage(error, '리뷰 저장 중 오류가 발생했습니다.', '리뷰 저장 중 네트워크 오류가 발생했습니다.'),
        );
      }
    },
  });

  const discarding = useMutation({
    mutationFn: (_shown: Review) => autosave.inTurn(() => api('DELETE /reviews/:id/draft', { params: { id } })),
    onSuccess(_, shown) {
      patchReview(id, { ...shown, draft: null });
      autosave.forget();
      setTyped(null);
      setConflict(null);
      setProblem(null);
    },
    onError: (error) => toast.destructive('삭제 실패', errorMessage(error, '작성 중인 첨삭을 버리지 못했습니다.')),
  });

  // One's own withdrawal is no conflict with the work in hand.
  const withdrawal = useWithdrawal((withdrawn) => {
    if (work && revision === withdrawn.revision - 1) {
      setTyped((current) => ({ ...(current ?? work), revision: withdrawn.revision }));
    }
  });

  function submit(kind: SaveKind, over = revision) {
    if (saving.isPending) return;
    const found = problemOf(basis, form);
    if (found) return setProblem(found);
    const sent = { fields: work?.fields ?? {}, basis, revision };
    saving.mutate({ kind, revision: over, sent }, { onSuccess: (saved) => onSaved(kind, saved) });
  }

  function edit(fields: Partial<MarkingForm>) {
    setProblem(null);
    setTyped((current) => ({ fields: { ...(current ?? work)?.fields, ...fields }, basis, revision }));
  }

  /** Takes the newer evaluation's scores and suggestions, and keeps the teacher's own words. */
  function adoptLatest() {
    const { score, items } = prefill({ ...review, teacher_review: null, reviewed_evaluation: null });
    setTyped({ fields: { ...work?.fields, score, items, settled: [] }, basis: review, revision });
  }

  return {
    basis,
    form,
    problem,
    autosave,
    withdrawal,
    edit,
    begun: work !== null,
    restoredDraft: typed ? null : review.draft,
    saveFailed: saving.isError && !hasStatus(saving.error, 409),
    savingKind: saving.isPending ? saving.variables.kind : null,
    submit: (kind: SaveKind) => submit(kind),
    discard: () => discarding.mutate(review),
    adoptLatest: basis.evaluation_id === review.evaluation_id ? null : adoptLatest,
    conflict: conflict && {
      theirs: conflict.theirs,
      keepMine: () => submit(conflict.kind, conflict.theirs.revision),
      takeTheirs: () => discarding.mutate(conflict.theirs),
    },
  };
}

export type ReviewEditor = ReturnType<typeof useReviewEditor>;
