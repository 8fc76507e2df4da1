import { useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useKept } from '../use-kept.ts';
import type { QuestionValues } from './values.ts';

/** The question form, with unsaved changes kept in the tab's session storage so that they outlast a reload. */
export function useKeptForm(name: string, initial: QuestionValues) {
  const kept = useKept<Partial<QuestionValues>>('question-form', name);
  const [saved] = useState(initial);
  const [restored, setRestored] = useState(kept.read);
  const [unsaved, setUnsaved] = useState(restored !== null);
  const form = useForm<QuestionValues>({ defaultValues: { ...saved, ...restored } });

  useEffect(() => {
    const savedText = JSON.stringify(saved);
    return form.watch(() => {
      const values = form.getValues();
      const changed = JSON.stringify(values) !== savedText;
      setUnsaved(changed);
      kept.write(changed ? values : null);
    }).unsubscribe;
  }, [form, kept, saved]);

  function startOver() {
    form.reset(saved);
    setRestored(null);
  }

  return { form, unsaved, wasRestored: restored !== null, startOver, forget: () => kept.write(null) };
}
