import type { DeskWork, Review } from '../../../contract/calls/reviews.ts';
import { isSame, merge } from '../../../contract/merge.ts';
import type { Side } from '../../../korean/merge-text.ts';
import { api } from '../../api/client.ts';
import { hasStatus } from '../../api/errors.ts';
import type { AutosaveKind } from '../../shared/autosave/kind.ts';
import { patchReview } from './review-cache.ts';

export const storedWork = ({ work: { version, ...value } }: Review) => ({ value, version });

export function mergeWork(base: DeskWork, mine: DeskWork, theirs: DeskWork, keep?: Side) {
  const { value: decisions, overlaps } = merge(base.decisions, mine.decisions, theirs.decisions, keep);
  const { evaluation_id } = theirs.evaluation_id === base.evaluation_id ? mine : theirs;
  return { value: { decisions, revision: theirs.revision, evaluation_id }, overlaps };
}

/** A teacher's unfinished marking of one answer. */
export const reviewDraft: AutosaveKind<{ review: number }, DeskWork> = {
  name: 'review',
  same: isSame,
  async save({ review: id }, { value, version, keep }, request) {
    try {
      const body = { ...value, version, set_aside: keep?.decisions };
      const saved = await api('PUT /reviews/:id/draft', { params: { id }, body }, request);
      return { outcome: 'saved', version: saved.version };
    } catch (error) {
      if (!hasStatus(error, 409) || !error.body.review) throw error;
      const review = error.body.review as Review;
      patchReview(id, review);
      return { outcome: 'stale', stored: storedWork(review) };
    }
  },
  merge(base, mine, theirs) {
    const { value, overlaps } = mergeWork(base, mine, theirs);
    return overlaps.length > 0 ? null : value;
  },
  describe: ({ review }, { decisions }) => ({
    label: '작성 중인 첨삭',
    href: `/evaluations/${review}/review`,
    text: [
      decisions.revised_feedback,
      decisions.teacher_comments,
      ...[...decisions.annotations, ...decisions.pins].map(({ text }) => text),
    ]
      .filter(Boolean)
      .join('\n'),
  }),
};
