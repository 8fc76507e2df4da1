import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Review } from '../../../contract/calls/reviews.ts';
import { referentsOf } from '../../../contract/reviewed-result.ts';
import type { BasedOn, WriteConflict } from '../../../contract/revisions.ts';
import type { Decisions } from '../../../contract/teacher-decisions.ts';
import { pointsLeft } from '../../../contract/ticked-evaluation.ts';
import type { Side } from '../../../korean/merge-text.ts';
import { api } from '../../api/client.ts';
import { errorMessage, hasStatus } from '../../api/errors.ts';
import { conflictIn } from '../../shared/revisions/conflict.ts';
import { toast } from '../../ui/toast.tsx';
import { mergeWork, storedWork } from './draft-kind.ts';
import { type FormProblem, readyToSend, type ScoreField, scoreProblem } from './form-problems.ts';
import { patchReview } from './review-cache.ts';
import { useDeskWork } from './use-desk-work.ts';
import { useWithdrawal } from './use-withdrawal.ts';

export type SaveKind = 'save' | 'approve';

/** The desk's form: the teacher's work on one answer, and the ways to save, approve or discard it. */
export function useReviewEditor(review: Review, onSaved: (kind: SaveKind, saved: Review) => void) {
  const { id } = review;
  const desk = useDeskWork(review);
  const { draft, work, subject, decisions, worked } = desk;
  const { autosave } = draft;
  /** The score box in use, as typed: `7.` and an empty box are not yet numbers. */
  const [typing, setTyping] = useState<{ field: ScoreField; text: string } | null>(null);
  const [problem, setProblem] = useState<FormProblem | null>(null);
  const [conflict, setConflict] = useState<(WriteConflict & { kind: SaveKind }) | null>(null);
  const [ownRevision, setOwnRevision] = useState(review.revision);
  const [isRestored, setRestored] = useState(desk.begun);

  function startFrom(latest: Review) {
    patchReview(id, latest);
    autosave.reset(storedWork(latest));
    setOwnRevision(latest.revision);
    setConflict(null);
    setTyping(null);
    setProblem(null);
    setRestored(false);
  }

  const saving = useMutation({
    mutationFn({ kind, resolution }: { kind: SaveKind; resolution?: BasedOn['resolution'] }) {
      const body = {
        decisions: readyToSend(subject, decisions),
        status: kind === 'approve' ? ('approved' as const) : undefined,
        revision: work.revision,
        evaluation_id: work.evaluation_id,
        resolution,
      };
      const sent = draft.value;
      return autosave.inTurn(async () => {
        const saved = await api('PUT /reviews/:id', { params: { id }, body });
        const onScreen = autosave.getView().value;
        startFrom(saved);
        // Words typed while the save was on its way are still unsaved.
        if (onScreen !== sent) autosave.edit(mergeWork(sent, onScreen, storedWork(saved).value).value);
        return saved;
      });
    },
    onError(error, { kind }) {
      const overlap = conflictIn(error);
      if (overlap) return setConflict({ ...overlap, kind });
      if (hasStatus(error, 409) && error.body.review) patchReview(id, error.body.review as Review);
      toast.destructive(
        '저장 실패',
        errorMessage(error, '리뷰 저장 중 오류가 발생했습니다.', '리뷰 저장 중 네트워크 오류가 발생했습니다.'),
      );
    },
  });

  const discarding = useMutation({
    mutationFn: () =>
      autosave.inTurn(async () => {
        await api('DELETE /reviews/:id/draft', { params: { id } });
        startFrom(await api('GET /reviews/:id', { params: { id } }));
      }),
    onError: (error) => toast.destructive('삭제 실패', errorMessage(error, '작성 중인 첨삭을 버리지 못했습니다.')),
  });

  function submit(kind: SaveKind, resolution?: BasedOn['resolution']) {
    if (saving.isPending) return;
    if (draft.conflict && !resolution) return toast.info('겹친 내용 가운데 어느 쪽을 쓸지 먼저 골라 주세요');
    const left = kind === 'approve' ? pointsLeft(subject, decisions.ticks).length : 0;
    if (left > 0) return toast.info(`아직 판정하지 않은 채점 포인트가 ${left}개 있습니다`);
    const found = scoreProblem(subject, decisions, worked, typing?.text.trim() === '' ? typing.field : undefined);
    if (found) return setProblem(found);
    saving.mutate({ kind, resolution }, { onSuccess: (saved) => onSaved(kind, saved) });
  }

  function edit(fields: Partial<Decisions>) {
    setProblem(null);
    setTyping(null);
    setRestored(false);
    desk.edit(fields);
  }

  /** With null, the score follows the verdicts again. */
  function setScore(field: ScoreField, score: number | null) {
    if (field === 'score') return edit({ revised_score: score });
    const item_scores = referentsOf(subject).items.map(({ item_name, max_score }, place) => ({
      item_name,
      max_score,
      score: place === field ? score : (decisions.item_scores?.[place]?.score ?? null),
    }));
    edit({ item_scores });
  }

  const typedScore = (field: ScoreField) =>
    field === 'score' ? decisions.revised_score : (decisions.item_scores?.[field]?.score ?? null);
  const numberIn = (text: string) => (text.trim() === '' ? null : Number(text));

  function scoreText(field: ScoreField): string {
    if (typing?.field === field && numberIn(typing.text) === typedScore(field)) return typing.text;
    const following = field === 'score' ? worked.total : worked.evaluation && worked.items?.[field]?.score;
    return String(typedScore(field) ?? following ?? '');
  }

  return {
    ...desk,
    edit,
    problem,
    isRestored,
    typedScore,
    scoreText,
    setScore,
    typeScore(field: ScoreField, text: string) {
      setScore(field, numberIn(text));
      setTyping({ field, text });
    },
    /** What has been done to this review elsewhere since the teacher opened or last saved it. */
    changeElsewhere: review.revision > ownRevision ? review.history[0] : undefined,
    withdrawal: useWithdrawal((withdrawn) => setOwnRevision(withdrawn.revision)),
    saveFailed: saving.isError && !hasStatus(saving.error, 409),
    savingKind: saving.isPending ? saving.variables.kind : null,
    submit: (kind: SaveKind) => submit(kind),
    discard: () => discarding.mutate(),
    conflict: conflict && {
      ...conflict,
      resolve: (keep: Side) => submit(conflict.kind, { keep, version: conflict.version }),
    },
  };
}

export type ReviewEditor = ReturnType<typeof useReviewEditor>;
