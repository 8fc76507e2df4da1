import { useMemo } from 'react';
import { type Change, diffWords } from '../../../korean/word-diff.ts';

export const REMOVED = 'mr-1 bg-pen-soft text-pen line-through decoration-1';
export const ADDED = 'bg-success-soft font-semibold text-success underline decoration-2 underline-offset-[0.3em]';

/** A paragraph's new wording laid over the student's own: what goes is struck out, and what comes is underlined. */
export function ParagraphDiff({ before, after, className }: { before: string; after: string; className?: string }) {
  const { changes } = useMemo(() => diffWords(before, after), [before, after]);
  return <ChangedText changes={changes} className={className} />;
}

export const ChangedText = ({ changes, className = 'reading' }: { changes: Change[]; className?: string }) => (
  <p className={className}>
    {changes.map((change, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: the same words may come twice, and none moves
      <ChangedWords key={index} {...change} />
    ))}
  </p>
);

function ChangedWords({ kind, text }: Change) {
  if (kind === 'kept') return text;
  // A line break has no width to strike or underline, and one that was removed breaks no line.
  const shown = text.replaceAll('\n', kind === 'added' ? '¶\n' : '¶');
  const [Mark, className, name] =
    kind === 'added' ? (['ins', ADDED, '추가'] as const) : (['del', REMOVED, '삭제'] as const);
  return (
    <>
      <span className="sr-only select-none">{name} 시작</span>
      <Mark className={className}>{shown}</Mark>
      <span className="sr-only select-none">{name} 끝</span>
    </>
  );
}
