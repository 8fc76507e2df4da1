import { useState } from 'react';
import type { University } from '../../../../contract/calls/papers.ts';
import type { PaperDraft } from '../../../../contract/paper-draft.ts';
import { api } from '../../../api/client.ts';
import { useKept } from '../use-kept.ts';
import { DraftEditor, type ImportInProgress } from './draft-editor.tsx';
import { SourcePicker } from './source-picker.tsx';
import { valuesOf } from './values.ts';

const WORDS = {
  noun: '시험지',
  hint: '채점 기준과 예시 답안은 함께 넣어도 되고, 다음 화면에서 따로 가져와도 됩니다.',
  placeholder: '(가) 제시문 …\n(나) 제시문 …\n[문제 1] (가)와 (나)를 비교하시오. (600자 내외, 40점)',
};

/** From a file or pasted text, through a preview that can be edited, to a saved paper. */
export function PaperImport({ universities }: { universities: University[] }) {
  const kept = useKept<ImportInProgress>('paper-import', 'preview');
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
    show({
      source: draft.source_text,
      warnings: draft.warnings,
      unplaced: draft.unplaced,
      values: valuesOf(draft, fileName, universities),
    });
  }

  function forget() {
    kept.write(null);
    keptText.write(null);
  }

  if (!started)
    return (
      <SourcePicker
        words={WORDS}
        read={(file) => api('POST /imports/paper', { file, query: { file_name: file.name } })}
        initialText={keptText.read() ?? ''}
        onType={keptText.write}
        onRead={start}
      />
    );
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
