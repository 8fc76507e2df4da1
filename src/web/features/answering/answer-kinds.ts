import type { Draft } from '../../../contract/calls/attempts.ts';
import { mergeText } from '../../../korean/merge-text.ts';
import { normalizeText } from '../../../korean/normalize.ts';
import { api } from '../../api/client.ts';
import { hasStatus } from '../../api/errors.ts';
import type { AutosaveKind, SaveReply } from '../../shared/autosave/kind.ts';
import { limitProblem } from './answer-limit.ts';

export const asStored = (draft: Draft | undefined) => ({ value: draft?.content ?? '', version: draft?.version ?? 0 });

const answerText = {
  same: (a: string, b: string) => normalizeText(a) === normalizeText(b),
  problem: limitProblem,
  merge(base: string, mine: string, theirs: string) {
    const { text, overlapped } = mergeText(normalizeText(base), normalizeText(mine), normalizeText(theirs));
    return overlapped ? null : text;
  },
};

/** What a draft's 409 says. Any other failure is thrown again. */
export function readRefusal(error: unknown): SaveReply<string> {
  if (hasStatus(error, 409) && error.body.kept) return { outcome: 'late' };
  if (hasStatus(error, 409) && error.body.draft)
    return { outcome: 'stale', stored: asStored(error.body.draft as Draft) };
  throw error;
}

/** A student's own answer to one question. */
export const ownAnswer: AutosaveKind<{ assessment: number; question: number }, string> = {
  ...answerText,
  name: 'answer',
  save: ({ assessment, question }, { value, version, keep }, request) =>
    api(
      'PUT /assessments/:id/drafts/:question_id',
      { params: { id: assessment, question_id: question }, body: { content: value, version, keep } },
      request,
    ).then((saved) => ({ outcome: 'saved', version: saved.version }), readRefusal),
  describe: ({ assessment }, text) => ({ label: '답안', href: `/student/assessments/${assessment}/start`, text }),
};

/**
 * What a teacher types for a student. It stays on the device until it is submitted, so that it never lands in the
 * student's own draft. `student` is 0 until one is chosen, and `assessment` for answers that belong to none.
 */
export const enteredAnswer: AutosaveKind<{ student: number; assessment: number; question: number }, string> = {
  ...answerText,
  name: 'entered',
};
