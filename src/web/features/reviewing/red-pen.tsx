import { type RefObject, useState } from 'react';
import type { Annotation, AnnotationKind, SettledFinding } from '../../../contract/calls/reviews.ts';
import type { Span } from '../../../contract/evaluation.ts';
import { LIMITS } from '../../../contract/limits.ts';
import type { Decisions } from '../../../contract/teacher-decisions.ts';
import type { TickRow } from '../../../contract/tick-rows.ts';
import { countCharacters } from '../../../korean/count.ts';
import { readSelection } from '../../shared/notes/passage-selection.ts';
import { formatNumber } from '../../ui/format.ts';
import { toast } from '../../ui/toast.tsx';
import { AnswerText } from './answer-text.tsx';
import { saysNothing } from './form-problems.ts';
import { MarkList } from './mark-list.tsx';
import { NoteComposer } from './note-composer.tsx';
import { SelectionTools } from './selection-tools.tsx';
import { marksOf, newNote, noteFrom, type TextMark } from './text-marks.ts';
import { useDeskKeys } from './use-desk-keys.ts';
import type { ReviewEditor } from './use-review-editor.ts';

interface RedPenProps {
  editor: ReviewEditor;
  textRef: RefObject<HTMLDivElement | null>;
  /** A criterion's evidence. */
  evidence?: readonly Span[];
  /** Its evidence is lit while nothing else is. */
  point: TickRow | undefined;
  /** Whether the answer is the tab on show. */
  active: boolean;
}

/** 첨삭 on the text. A note is part of the form from its first letter, so it is saved and approved with the rest. */
export function RedPen({ editor, textRef, evidence, point, active }: RedPenProps) {
  const { subject, decisions, worked, edit } = editor;
  const text = subject.answer;
  const marks = marksOf(decisions.annotations, subject.evaluation?.findings, worked.evaluation?.findings);
  // A chosen mark is lit until the teacher moves to another point.
  const [chosen, setChosen] = useState<{ id: string | null; pointText?: string }>({ id: null });
  const shownId = chosen.pointText === point?.text ? chosen.id : null;
  const setShownId = (id: string | null) => setChosen({ id, pointText: point?.text });
  const [writing, setWriting] = useState<{ id: string; before: Partial<Decisions> } | null>(null);
  const [lastMarked, setLastMarked] = useState<Span | null>(null);
  const written = decisions.annotations.find(({ id }) => id === writing?.id);
  const shown = written ?? marks.find(({ id }) => id === shownId);

  const without = ({ id }: Annotation) => decisions.annotations.filter((note) => note.id !== id);
  const settling = ({ suggestion }: TextMark, action: SettledFinding['action']) =>
    suggestion ? [...decisions.settled_findings, { index: suggestion.index, action }] : decisions.settled_findings;

  function put(note: Annotation, settled = decisions.settled_findings): boolean {
    const others = without(note);
    const fits = others.length < LIMITS.annotationsPerAnswer;
    if (fits) edit({ annotations: [...others, note], settled_findings: settled });
    else toast.destructive(`첨삭은 한 답안에 ${LIMITS.annotationsPerAnswer}개까지 남길 수 있습니다`);
    return fits;
  }

  function write(note: Annotation, settled?: SettledFinding[]) {
    if (!put(note, settled)) return;
    setLastMarked(note);
    setWriting({
      id: note.id,
      before: { annotations: decisions.annotations, settled_findings: decisions.settled_findings },
    });
  }

  function begin(kind: AnnotationKind) {
    const selected = textRef.current && readSelection(textRef.current);
    if (!selected) return toast.info('먼저 답안에서 첨삭할 곳을 골라 주세요', '끌어서 고르거나 화살표 키를 누르세요.');
    getSelection()?.removeAllRanges();
    write(newNote({ ...selected, quote: text.slice(selected.start, selected.end) }, kind));
  }

  function close(fields?: Partial<Decisions>) {
    if (fields) edit(fields);
    setWriting(null);
    textRef.current?.focus({ preventScroll: true });
  }

  const accept = (mark: TextMark) => void put(noteFrom(mark), settling(mark, 'accepted'));
  const remove = (mark: TextMark) =>
    edit({ annotations: without(mark), settled_findings: settling(mark, 'dismissed') });
  const suggested = marks.find((mark) => mark.suggestion);
  useDeskKeys(
    active
      ? {
          KeyC: () => begin('comment'),
          KeyE: () => begin('replacement'),
          KeyG: () => begin('praise'),
          KeyY: suggested && (() => accept(suggested)),
          KeyX: suggested && (() => remove(suggested)),
        }
      : {},
  );

  function showInList({ id }: TextMark) {
    setShownId(id);
    document.getElementById(`mark-${id}`)?.querySelector('button')?.focus();
  }

  const { withSpaces, withoutSpaces } = countCharacters(text);
  return (
    <>
      <AnswerText
        ref={textRef}
        text={text}
        marks={marks}
        resumeAt={lastMarked}
        lit={evidence ?? (shown ? [shown] : (point?.judged?.evidence ?? []))}
        onOpen={showInList}
      />
      {active && <SelectionTools text={textRef} onChoose={begin} />}
      <p className="flex flex-wrap justify-between gap-x-4 px-4 py-1.5 text-ink-muted text-xs sm:px-5">
        <span>
          글자 수 {formatNumber(withoutSpaces)}자 · 띄어쓰기 포함 {formatNumber(withSpaces)}자
        </span>
        <span>{suggested ? '그대로 둔 제안은 학생에게도 보입니다' : '낱말을 고르면 첨삭할 수 있습니다'}</span>
      </p>
      {written ? (
        <NoteComposer
          key={written.id}
          note={written}
          onChange={put}
          onDone={() => close(saysNothing(written) ? { annotations: without(written) } : undefined)}
          onCancel={() => close(writing?.before)}
        />
      ) : (
        <MarkList
          marks={marks}
          onShow={({ id }) => setShownId(id === shownId ? null : id)}
          onAccept={accept}
          onEdit={(mark) => write(noteFrom(mark), settling(mark, 'accepted'))}
          onRemove={remove}
        />
      )}
    </>
  );
}
