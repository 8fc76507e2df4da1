import { Check, Pencil, Trash2, X } from 'lucide-react';
import { ParagraphDiff } from '../../shared/evaluation/changed-text.tsx';
import { passageLabel } from '../../shared/paper/question-sheet.tsx';
import { IconButton } from '../../ui/button.tsx';
import { preview } from '../../ui/format.ts';
import { discOf, isLong, type TextMark } from './text-marks.ts';

type MarkAction = (mark: TextMark) => void;

interface MarkListProps {
  marks: readonly TextMark[];
  onShow: MarkAction;
  onAccept: MarkAction;
  onEdit: MarkAction;
  onRemove: MarkAction;
}

/** What is written on the text, and what the marker suggests writing. */
export function MarkList({ marks, onShow, onAccept, onEdit, onRemove }: MarkListProps) {
  if (marks.length === 0) return null;
  return (
    <ol aria-label="답안에 표시한 곳" className="shrink-0 divide-y overflow-y-auto border-t text-sm lg:max-h-44">
      {marks.map((mark) => {
        const { id, number, label, quote, text, replacement, suggestion } = mark;
        const diff = replacement && isLong(mark) && (
          <ParagraphDiff before={quote} after={replacement} className="w-full pr-2 pb-1.5 pl-6 leading-relaxed" />
        );
        const name = `${number}번 ${suggestion ? '제안' : '첨삭'}`;
        return (
          <li key={id} id={`mark-${id}`} className="flex flex-wrap items-start gap-1 py-1 pr-2 pl-4 sm:pl-5">
            <button type="button" className="flex min-w-0 flex-1 gap-2 py-1 text-left" onClick={() => onShow(mark)}>
              <span aria-hidden data-number={number} className={`${discOf(mark)} mt-0.5`} />
              <span className="min-w-0 text-ink-soft">
                <strong className="mr-1 font-semibold text-ink">{suggestion ? `제안 · ${label}` : label}</strong>{' '}
                {replacement !== null && !diff && (
                  <>
                    <del>{preview(quote, 20)}</del> →{' '}
                    <ins className="font-semibold text-pen no-underline">{replacement || '(삭제)'}</ins>{' '}
                  </>
                )}
                {text || (replacement === null && `“${preview(quote, 20)}”`)}
                {suggestion?.source && (
                  <span className="block text-ink-muted text-xs">
                    제시문 {passageLabel(suggestion.source.key)} “{suggestion.source.quote}”
                  </span>
                )}
              </span>
            </button>
            <div className="flex shrink-0 max-sm:flex-col">
              {suggestion && (
                <IconButton size="sm" icon={Check} label={`${name} 받기`} onClick={() => onAccept(mark)} />
              )}
              <IconButton size="sm" icon={Pencil} label={`${name} 고치기`} onClick={() => onEdit(mark)} />
              <IconButton
                size="sm"
                icon={suggestion ? X : Trash2}
                label={`${name} 지우기`}
                onClick={() => onRemove(mark)}
              />
            </div>
            {diff}
          </li>
        );
      })}
    </ol>
  );
}
