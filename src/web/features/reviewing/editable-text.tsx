import { Pencil, Undo2, X } from 'lucide-react';
import { useState } from 'react';
import { LIMITS } from '../../../contract/limits.ts';
import { type EditTarget, editKey, withEdit } from '../../../contract/teacher-decisions.ts';
import { IconButton } from '../../ui/button.tsx';
import { FormulaText } from '../../ui/formula-text.tsx';
import { Textarea } from '../../ui/input.tsx';
import type { ReviewEditor } from './use-review-editor.ts';

interface EditableTextProps {
  editor: ReviewEditor;
  target: EditTarget;
  label: string;
  /** As the machine wrote it. */
  original: string;
  /** What the student reads in its place, where something is always said. */
  fallback?: string;
  /** The student's own words can be removed, but not reworded. */
  isQuote?: boolean;
}

const SMALL = 'size-7!';

/** Something that the student will read, with the ways to reword it, remove it and bring it back. */
export function EditableText({
  editor: { decisions, edit },
  target,
  label,
  original,
  fallback,
  isQuote,
}: EditableTextProps) {
  const [isOpen, setOpen] = useState(false);
  const own = decisions.edits.find((other) => editKey(other) === editKey(target))?.text;
  const set = (text: string | null) => edit({ edits: withEdit(decisions.edits, target, text) });
  const text = own ?? original;
  const isRemoved = own === '';
  return (
    <div className="text-sm">
      <div className="flex items-center text-ink-muted text-xs">
        <span className="min-w-0 flex-1">
          {label}
          {own !== undefined && <strong className="ml-1 font-semibold text-pen">{isRemoved ? '지움' : '고침'}</strong>}
        </span>
        {own !== undefined && (
          <IconButton className={SMALL} icon={Undo2} label={`${label} 원래대로`} onClick={() => set(null)} />
        )}
        {!isQuote && (
          <IconButton className={SMALL} icon={Pencil} label={`${label} 고치기`} onClick={() => setOpen(true)} />
        )}
        {text !== '' && text !== fallback && (
          <IconButton className={SMALL} icon={X} label={`${label} 지우기`} onClick={() => set('')} />
        )}
      </div>
      {isOpen ? (
        <Textarea
          autoFocus
          aria-label={label}
          rows={3}
          maxLength={LIMITS.descriptionCharacters}
          className="py-1.5 lg:text-sm"
          value={text}
          onChange={({ target: { value } }) => set(value === original ? null : value)}
          onBlur={() => setOpen(false)}
        />
      ) : (
        <p className={isRemoved ? 'text-ink-muted line-through' : 'whitespace-pre-wrap text-ink-soft'}>
          <FormulaText text={isRemoved ? original : text} />
        </p>
      )}
      {isRemoved && fallback && <p className="text-ink-soft">{fallback}</p>}
    </div>
  );
}
