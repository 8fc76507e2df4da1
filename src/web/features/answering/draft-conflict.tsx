import { countCharacters } from '../../../korean/count.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { formatNumber } from '../../ui/format.ts';
import type { ConflictChoice } from './question-draft.ts';

export const lengthOf = (text: string) => `${formatNumber(countCharacters(text).withSpaces)}자`;

/** A text that is not in the answer box, folded away but there to read and copy. */
export function KeptText({ label, text, open }: { label: string; text: string; open?: boolean }) {
  return (
    <details open={open} className="shrink-0 rounded-lg border bg-surface text-sm">
      <summary className="rounded-lg px-3 py-2 font-medium">
        {label} ({lengthOf(text)})
      </summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must be scrollable by keyboard */}
      <p tabIndex={0} className="max-h-40 overflow-y-auto whitespace-pre-wrap border-t px-3 py-2 text-ink">
        {text}
      </p>
    </details>
  );
}

interface DraftConflictProps {
  mine: string;
  theirs: string;
  onChoose: (choice: ConflictChoice) => void;
}

export function DraftConflict({ mine, theirs, onChoose }: DraftConflictProps) {
  return (
    <div role="alert">
      <Alert tone="warning" title="다른 창이나 기기에서 저장한 글이 있습니다.">
        <p className="mb-2">어느 글로 이어 쓸지 골라주세요. 고르지 않은 글은 이전 버전에 남습니다.</p>
        <KeptText open label="다른 곳에서 저장한 글" text={theirs} />
        <div className="mt-2.5 flex flex-wrap gap-2">
          <Button size="sm" onClick={() => onChoose('both')}>
            두 글 이어 붙이기
          </Button>
          <Button size="sm" variant="secondary" onClick={() => onChoose('theirs')}>
            저장된 글로 쓰기 ({lengthOf(theirs)})
          </Button>
          <Button size="sm" variant="secondary" onClick={() => onChoose('mine')}>
            이 화면의 글로 쓰기 ({lengthOf(mine)})
          </Button>
        </div>
      </Alert>
    </div>
  );
}
