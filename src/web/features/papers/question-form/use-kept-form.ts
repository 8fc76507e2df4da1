import { useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useCurrentUser } from '../../../shared/session.ts';
import type { QuestionValues } from './values.ts';

function readKept(key: string): Partial<QuestionValues> | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function keep(key: string, text: string | null) {
  try {
    if (text === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, text);
  } catch {
    // Storage may be blocked or full. The warning before leaving still stands.
  }
}

/** The question form, with unsaved changes kept in the tab's session storage so that they outlast a reload. */
export function useKeptForm(name: string, initial: QuestionValues) {
  const key = `question-form:${useCurrentUser().id}:${name}`;
  const [saved] = useState(initial);
  const [restored, setRestored] = useState(() => readKept(key));
  const [unsaved, setUnsaved] = useState(restored !== null);
  const form = useForm<QuestionValues>({ defaultValues: { ...saved, ...restored } });

  useEffect(() => {
    const savedText = JSON.stringify(saved);
    return form.watch((values) => {
      const text = JSON.stringify(values);
      setUnsaved(text !== savedText);
      keep(key, text === savedText ? null : text);
    }).unsubscribe;
  }, [form, key, saved]);

  function startOver() {
    form.reset(saved);
    setRestored(null);
  }

  return { form, unsaved, wasRestored: restored !== null, startOver, forget: () => keep(key, null) };
}
