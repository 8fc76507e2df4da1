import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { errorMessage } from '../api/errors.ts';

export interface FormProblem<Values extends FieldValues> {
  message: string;
  /** The control that takes the focus. */
  field?: Path<Values>;
}

interface SaveOptions<Values extends FieldValues, Saved> {
  /** The first thing that stops the form from being sent. */
  check: (values: Values) => FormProblem<Values> | undefined;
  save: (values: Values) => Promise<Saved>;
  /** Shown when the server gives no reason of its own. */
  failure: string;
  onSaved: (saved: Saved) => void;
}

/** Checks and sends a form. Its one error lasts until the next edit, and what was typed is never touched. */
export function useSaveForm<Values extends FieldValues, Saved>(
  form: UseFormReturn<Values>,
  { check, save, failure, onSaved }: SaveOptions<Values, Saved>,
) {
  const [error, setError] = useState<{ message: string; cause?: Error }>();
  const saving = useMutation({
    mutationFn: save,
    onSuccess: (saved) => onSaved(saved),
    onError: (cause) => setError({ message: errorMessage(cause, failure), cause }),
  });

  // Still busy once saved: the next page may take a moment to load, and a second click would save twice.
  const busy = saving.isPending || saving.isSuccess;

  useEffect(() => form.watch(() => setError(undefined)).unsubscribe, [form]);

  function submit(event: { preventDefault: () => void }) {
    event.preventDefault();
    if (busy) return;
    const values = form.getValues();
    const problem = check(values);
    if (problem?.field) form.setFocus(problem.field);
    setError(problem);
    if (!problem) saving.mutate(values);
  }

  return { submit, error, busy };
}
