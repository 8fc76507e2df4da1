import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { errorMessage } from '../../../api/errors.ts';
import { bodyOf, checkMarking, type QuestionValues } from './values.ts';

export type UnsavedQuestion = ReturnType<typeof bodyOf>;

/** Sends the question as the form now holds it to a call that stores nothing. */
export function useUnsavedQuestion<Reply, Option = void>(
  send: (question: UnsavedQuestion, option: Option) => Promise<Reply>,
  failure: string,
) {
  const { getValues } = useFormContext<QuestionValues>();
  const [problem, setProblem] = useState<string>();
  const call = useMutation({
    mutationFn: ({ values, option }: { values: QuestionValues; option: Option }) =>
      send({ ...bodyOf(values), title: values.title.trim() || '문제' }, option),
  });

  function run(option: Option) {
    const values = structuredClone(getValues());
    const found = checkMarking(values);
    setProblem(found?.message);
    if (!found) call.mutate({ values, option });
  }

  return { run, call, error: problem ?? (call.error && errorMessage(call.error, failure)) };
}
