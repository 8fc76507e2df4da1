import { Highlighter } from 'lucide-react';
import { useId, useSyncExternalStore } from 'react';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import type { Highlight } from '../../../contract/highlights.ts';
import { anchoredHighlights, fitsHighlightLimits, TOO_MANY_HIGHLIGHTS } from '../../../contract/highlights.ts';
import { toast } from '../../ui/toast.tsx';
import { Instruction, PassageList } from '../paper/question-sheet.tsx';
import { HighlightablePassage } from './highlightable-passage.tsx';
import type { QuestionNotes } from './use-attempt-notes.ts';

interface HighlightableSheetProps {
  question: StudentQuestion;
  notes: QuestionNotes;
  readOnly?: boolean;
}

/** A question as it is printed, with a highlighter for its passages. */
export function HighlightableSheet({ question, notes, readOnly = false }: HighlightableSheetProps) {
  const helpId = useId();
  const { passages } = question.content;
  const highlights = useSyncExternalStore(notes.subscribe, () => notes.getView().value.highlights);

  function change(changed: Highlight[]) {
    const kept = anchoredHighlights(changed, passages);
    if (fitsHighlightLimits(kept)) notes.edit({ ...notes.getView().value, highlights: kept });
    else toast.destructive('더 칠할 수 없습니다', TOO_MANY_HIGHLIGHTS);
  }

  return (
    <div className="space-y-6">
      <Instruction question={question} />
      {!readOnly && passages.length > 0 && (
        <p id={helpId} className="-mt-3 mb-4 flex gap-1.5 text-ink-muted text-xs">
          <Highlighter aria-hidden className="mt-0.5 size-3.5 shrink-0" />
          <span>
            글을 선택하면 형광펜을 칠할 수 있습니다.{' '}
            <span className="max-sm:sr-only">키보드로는 ← →로 문장을 고르고 Enter.</span>
          </span>
        </p>
      )}
      <PassageList
        passages={passages}
        renderPassage={(passage) => (
          <HighlightablePassage
            passage={passage}
            highlights={highlights}
            helpId={helpId}
            onChange={readOnly ? undefined : change}
          />
        )}
      />
    </div>
  );
}
