import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import { FormulaText } from '../../ui/formula-text.tsx';
import { ParagraphDiff } from './changed-text.tsx';

/** Beyond a short sentence, old and new wording side by side are harder to compare than a diff. */
const LONGEST_PHRASE = 40;

interface Reworded {
  kind: string;
  quote: string;
  replacement: string | null;
}

export const isRewrite = ({ kind, quote, replacement }: Reworded) =>
  Boolean(replacement) && (kind === 'rewrite' || quote.length > LONGEST_PHRASE);

/** Such a note draws no line in the answer, where it would bury the marks on single words. */
export const isOnParagraph = (note: Reworded) => note.kind === 'paragraph' || isRewrite(note);

/** New wording for the student's own: a phrase after an arrow, or a paragraph as a diff. */
export function Replacement({ note, ink }: { note: Reworded; ink: string }) {
  const { quote, replacement } = note;
  if (replacement === null) return null;
  if (isRewrite(note)) {
    return (
      <ParagraphDiff
        before={quote}
        after={replacement}
        className="whitespace-pre-wrap rounded-lg bg-paper px-3 py-2 text-base leading-[1.9]"
      />
    );
  }
  return (
    <p className="flex flex-wrap items-center gap-x-2">
      <del className="text-ink-muted">
        <FormulaText text={quote} />
      </del>
      <ArrowRight aria-hidden className="size-3.5 text-ink-muted" />
      <ins className={clsx('font-semibold no-underline', ink)}>
        <FormulaText text={replacement || '(삭제)'} />
      </ins>
    </p>
  );
}
