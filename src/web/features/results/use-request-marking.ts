import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { SubmittedAnswer } from '../../../contract/calls/submissions.ts';
import { studentApi } from '../../api/client.ts';
import { toastRequestFailure } from '../../shared/evaluation/request-failure.ts';

/** Asks for the marking of some answers. The server finds the run that submitting queued, and starts no second one. */
export function useRequestMarking() {
  return useMutation({
    mutationFn: (answerIds: number[]) =>
      Promise.all(answerIds.map((answer_id) => studentApi('POST /reviews/evaluate-answer', { body: { answer_id } }))),
    onError: toastRequestFailure,
  });
}

/** Asks once, when the page opens, for every answer that is not yet approved. */
export function useAutomaticRequest(answers: readonly SubmittedAnswer[]) {
  const { mutate } = useRequestMarking();
  const asked = useRef(false);
  useEffect(() => {
    if (asked.current) return;
    asked.current = true;
    const open = answers.filter(({ review_status }) => review_status !== 'approved');
    if (open.length > 0) mutate(open.map(({ id }) => id));
  }, [answers, mutate]);
}
