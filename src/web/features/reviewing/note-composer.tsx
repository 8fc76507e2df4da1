import { BookmarkPlus, X } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef } from 'react';
import type { BankComment } from '../../../contract/calls/desk.ts';
import type { Annotation, AnnotationKind } from '../../../contract/calls/reviews.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { isComposing } from '../../ui/composition.ts';
import { Textarea } from '../../ui/input.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { KeyHint } from './key-hint.tsx';
import { isLong, NOTE_KINDS } from './text-marks.ts';
import { useCommentBank } from './use-comment-bank.ts';

interface NoteComposerProps {
  note: Annotation;
  /** In place of the note's kind and quotation, for a pin on a page. */
  heading?: string;
  onChange: (note: Annotation) => void;
  onDone: () => void;
  onCancel: () => void;
}

/** Writes one note, with the bank's matches under it. Enter finishes, and the down arrow goes into the bank. */
export function NoteComposer({ note, heading, onChange, onDone, onCancel }: NoteComposerProps) {
  const bank = useCommentBank(note);
  const wording = useRef<HTMLTextAreaElement>(null);
  const words = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    const first = wording.current;
    (first ?? words.current)?.focus();
    if (first) first.select();
    else words.current?.setSelectionRange(words.current.value.length, words.current.value.length);
  }, []);

  function handleKey(event: KeyboardEvent<HTMLElement>) {
    // The desk's shortcuts rest while a note is being written.
    event.stopPropagation();
    const { key, target } = event;
    if (isComposing(event.nativeEvent)) return;
    const stops = [words.current, ...event.currentTarget.querySelectorAll<HTMLElement>('[data-bank]')];
    const place = stops.indexOf(target as HTMLElement);
    const inBank = place > 0 || (place === 0 && words.current?.selectionEnd === note.text.length);
    const stop = inBank && (key === 'ArrowDown' ? stops[place + 1] : key === 'ArrowUp' && stops[place - 1]);
    if (stop) stop.focus();
    else if (key === 'Escape') onCancel();
    else if (key === 'Enter' && !event.shiftKey && !(target instanceof HTMLButtonElement)) onDone();
    else return;
    event.preventDefault();
  }

  const changeKind = (kind: AnnotationKind) =>
    onChange({ ...note, kind, replacement: kind === 'replacement' ? (note.replacement ?? note.quote) : null });

  function pick({ id, text }: BankComment) {
    onChange({ ...note, text });
    bank.countUse(id);
    words.current?.focus();
  }

  return (
    <fieldset
      aria-label="첨삭 쓰기"
      onKeyDown={handleKey}
      className="min-w-0 shrink-0 space-y-2 rounded-b-xl border-pen-line border-t bg-pen-soft/50 p-3"
    >
      {heading ? (
        <p className="font-semibold text-sm">{heading}</p>
      ) : (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <Segmented label="첨삭 종류" options={NOTE_KINDS} value={note.kind} onChange={changeKind} />
          <p className="min-w-0 flex-1 basis-32 truncate text-ink-soft text-sm">“{note.quote}”</p>
        </div>
      )}
      {note.replacement !== null && (
        <Textarea
          ref={wording}
          rows={isLong(note) ? 4 : 1}
          aria-label="고쳐 쓸 표현"
          placeholder="비워 두면 지우라는 뜻입니다"
          maxLength={LIMITS.annotationCharacters}
          value={note.replacement}
          onChange={(event) => onChange({ ...note, replacement: event.target.value })}
        />
      )}
      <Textarea
        ref={words}
        rows={2}
        aria-label="이 부분에 남길 말"
        placeholder="남길 말을 쓰면 보관함에서도 찾아 줍니다"
        maxLength={LIMITS.annotationCharacters}
        value={note.text}
        onChange={(event) => onChange({ ...note, text: event.target.value })}
      />
      {bank.isError && <p className="text-danger text-xs">보관함을 불러오지 못했습니다.</p>}
      {bank.matches.length > 0 && (
        <ul aria-label="보관함" className="rounded-lg border bg-surface text-sm">
          {bank.matches.map((comment) => (
            <li key={comment.id} className="flex">
              <button
                type="button"
                data-bank
                className="min-w-0 flex-1 truncate rounded-lg px-3 text-left -outline-offset-2 hover:bg-accent-soft"
                onClick={() => pick(comment)}
              >
                {comment.text}
              </button>
              <IconButton size="sm" icon={X} label="보관함에서 빼기" onClick={() => bank.remove(comment)} />
            </li>
          ))}
        </ul>
      )}
      <div className="flex gap-1">
        <Button
          variant="ghost"
          size="sm"
          icon={BookmarkPlus}
          className="mr-auto"
          disabled={!bank.save}
          onClick={() => {
            bank.save?.();
            words.current?.focus();
          }}
        >
          보관함에 넣기
        </Button>
        <Button variant="ghost" size="sm" onClick={onCancel}>
          취소
        </Button>
        <Button size="sm" onClick={onDone}>
          남기기
          <KeyHint keys="Enter" />
        </Button>
      </div>
    </fieldset>
  );
}
