import { useState } from 'react';
import type { University } from '../../../../contract/calls/papers.ts';
import type { PaperDraft } from '../../../../contract/paper-draft.ts';
import { useKept } from '../use-kept.ts';
import { DraftEditor, type ImportInProgress } from './draft-editor.tsx';
import { SourcePicker } from './source-picker.tsx';
import { valuesOf } from './values.ts';

/** From a file or pasted text, through a preview that can be edited, to a saved paper. */
export function PaperImport({ universities }: { universities: University[] }) {
  const kept = useKept<ImportInProgress>('paper-import', 'draft');
  const keptText = useKept<string>('paper-import', 'pasted');
  const [started, setStarted] = useState(kept.read);
  const [wasRestored, setWasRestored] = useState(started !== null);

  function show(next: ImportInProgress | null) {
    kept.write(next);
    setStarted(next);
    setWasRestored(false);
    scrollTo(0, 0);
  }

  function start(draft: PaperDraft, fileName: string) {
    show({ source: draft.source_text, warnings: draft.warnings, values: valuesOf(draft, fileName, universities) });
  }

  function forget() {
    kept.write(null);
    keptText.write(null);
  }

  if (!started) return <SourcePicker initialText={keptText.read() ?? ''} onType={keptText.write} onRead={start} />;
  return (
    <DraftEditor
      started={started}
      universities={universities}
      wasRestored={wasRestored}
      onEdit={kept.write}
      onStartOver={() => show(null)}
      onDone={forget}
    />
  );
}
