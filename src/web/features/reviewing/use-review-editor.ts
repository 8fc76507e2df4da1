import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { Review } from '../../../contract/calls/reviews.ts';
import { api } from '../../api/client.ts';
import { errorMessage, hasStatus } from '../../api/errors.ts';
import { toast } from '../../ui/toast.tsx';
import { parseScore, prefill, type ReviewDraft } from './review-draft.ts';

export type SaveKind = 'save' | 'approve';

interface Save {
  kind: SaveKind;
  draft: ReviewDraft;
  revision: number;
}

/** Only the fields that were typed in, and the revision that was on screen when the typing began. */
interface Edits {
  fields: Partial<ReviewDraft>;
  revision: number;
}

function announce(kind: SaveKind, before: Review, saved: Review) {
  if (kind === 'approve') return toast.success('검수 완료', '첨삭이 완료되어 학생에게 공개됩니다.');
  toast.success(
    before.teacher_review ? '리뷰 업데이트 완료' : '리뷰 저장 완료',
    saved.status === 'approved' ? '학생이 보는 결과에도 반영되었습니다.' : '검수 완료를 누르면 학생에게 공개됩니다.',
  );
}

/** The teacher's form. Typed fields lie over the prefill, so no result that arrives later can replace them. */
export function useReviewEditor(review: Review, onSaved: (kind: SaveKind) => void) {
  const queryClient = useQueryClient();
  const [edits, setEdits] = useState<Edits | null>(null);
  const [scoreError, setScoreError] = useState<string>();
  const [conflict, setConflict] = useState<{ theirs: Review; kind: SaveKind } | null>(null);
  const draft = { ...prefill(review), ...edits?.fields };

  const saving = useMutation({
    mutationFn: ({ kind, draft, revision }: Save) =>
      api('PUT /reviews/:id', {
        params: { id: review.id },
        body: {
          teacher_review: {
            revised_score: Number(draft.score),
            revised_feedback: draft.feedback,
            teacher_comments: draft.comments,
          },
          status: kind === 'approve' ? 'approved' : undefined,
          revision,
          evaluation_id: review.evaluation_id,
        },
      }),
    onSuccess(saved, { kind, draft: sent }) {
      announce(kind, review, saved);
      show(saved);
      setConflict(null);
      // Words typed while the save was on its way are still unsaved.
      setEdits((current) => {
        const later = Object.entries(current?.fields ?? {}).filter(
          ([name, text]) => text !== sent[name as keyof ReviewDraft],
        );
        return later.length > 0 ? { fields: Object.fromEntries(later), revision: saved.revision } : null;
      });
    },
    onError(error, { kind, draft: sent, revision }) {
      if (hasStatus(error, 409) && error.body.review) {
        setEdits((current) => ({ fields: { ...sent, ...current?.fields }, revision }));
        setConflict({ theirs: error.body.review as Review, kind });
      } else {
        toast.destructive(
          '저장 실패',
          errorMessage(error, '리뷰 저장 중 오류가 발생했습니다.', '리뷰 저장 중 네트워크 오류가 발생했습니다.'),
        );
      }
    },
  });

  /** Puts a review on screen without waiting for the refetch, under whichever call the page read it by. */
  function show(next: Review) {
    for (const call of ['GET /reviews/:id', 'GET /reviews/submission/:id/answer/:answer_id']) {
      queryClient.setQueriesData<Review>({ queryKey: [call] }, (shown) => (shown?.id === next.id ? next : undefined));
    }
  }

  function submit(kind: SaveKind, revision = edits?.revision ?? review.revision) {
    if (saving.isPending) return;
    if (parseScore(draft.score) === null) return setScoreError('최종 점수는 0에서 100 사이의 숫자로 입력해주세요.');
    saving.mutate({ kind, draft, revision }, { onSuccess: () => onSaved(kind) });
  }

  return {
    draft,
    scoreError,
    unsaved: edits !== null,
    savingKind: saving.isPending ? saving.variables.kind : null,
    submit: (kind: SaveKind) => submit(kind),
    edit(fields: Partial<ReviewDraft>) {
      setScoreError(undefined);
      setEdits((current) => ({
        fields: { ...current?.fields, ...fields },
        revision: current?.revision ?? review.revision,
      }));
    },
    conflict: conflict && {
      theirs: conflict.theirs,
      keepMine: () => submit(conflict.kind, conflict.theirs.revision),
      takeTheirs() {
        show(conflict.theirs);
        setEdits(null);
        setConflict(null);
      },
    },
  };
}

export type ReviewEditor = ReturnType<typeof useReviewEditor>;
