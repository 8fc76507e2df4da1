import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import type { BasedOn } from '../../contract/revisions.ts';
import { errorMessage } from '../api/errors.ts';
import { conflictIn, type PendingConflict } from './revisions/conflict.ts';

export interface FormProblem<Values extends FieldValues> {
  message: string;
  /** The control that takes the focus. */
  field?: Path<Values>;
}

interface SaveOptions<Values extends FieldValues, Saved> {
  /** The first thing that stops the form from being sent. */
  check: (values: Values) => FormProblem<Values> | undefined;
  /** The record's version. The one that the form opened with is used, since its values came from that one. */
  version?: number;
  /** Spread `basedOn` into the request's body. */
  save: (values: Values, basedOn: BasedOn) => Promise<Saved>;
  /** Shown when the server gives no reason of its own. */
  failure: string;
  onSaved: (saved: Saved) => void;
  /** For a form that also fills in values by itself: the part that the user enters. Only a change to it ends an error. */
  enteredIn?: (values: Values) => unknown;
}

/**
 * Checks and sends a form. Its one error lasts until the next edit, and what was typed is never touched.
 * A write that overlaps someone else's gives `conflict` in place of an error: show it with `SaveConflict`.
 */
export function useSaveForm<Values extends FieldValues, Saved>(
  form: UseFormReturn<Values>,
  { check, version, save, failure, onSaved, enteredIn }: SaveOptions<Values, Saved>,
) {
  const [openedAt] = useState(version);
  const [error, setError] = useState<{ message: string; cause?: Error }>();
  const [conflict, setConflict] = useState<PendingConflict>();
  // A ref, because the second click of a fast double click comes before any state has changed.
  const isSending = useRef(false);

  const saving = useMutation({
    mutationFn: ({ values, basedOn }: { values: Values; basedOn: BasedOn }) => save(values, basedOn),
    onSuccess: (saved) => onSaved(saved),
    onError: (cause) => {
      isSending.current = false;
      const found = conflictIn(cause);
      setConflict(found && { ...found, resolve: (keep) => send({ keep, version: found.version }) });
      if (!found) setError({ message: errorMessage(cause, failure), cause });
    },
  });

  // Still busy once saved: the next page may take a moment to load, and a second click would save twice.
  const busy = saving.isPending || saving.isSuccess;

  useEffect(() => {
    const entered = () => enteredIn && JSON.stringify(enteredIn(form.getValues()));
    let before = entered();
    return form.watch(() => {
      const now = entered();
      if (!enteredIn || now !== before) setError(undefined);
      before = now;
    }).unsubscribe;
  }, [form, enteredIn]);

  function send(resolution?: BasedOn['resolution']) {
    if (isSending.current) return;
    const values = form.getValues();
    const problem = check(values);
    if (problem?.field) form.setFocus(problem.field);
    setError(problem);
    if (problem) return;
    isSending.current = true;
    saving.mutate({ values, basedOn: { version: openedAt, resolution } });
  }

  function submit(event: { preventDefault: () => void }) {
    event.preventDefault();
    send();
  }

  return { submit, error, conflict, busy };
}
