import { countCharacters } from '../../../korean/count.ts';
import { formatNumber } from '../../ui/format.ts';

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
