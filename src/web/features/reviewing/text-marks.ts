import { clsx } from 'clsx';
import type { Annotation, AnnotationKind } from '../../../contract/calls/reviews.ts';
import type { Finding, Span } from '../../../contract/evaluation.ts';
import { FINDING_KINDS } from '../../shared/evaluation/finding-note.tsx';

export const NOTE_KINDS = [
  { value: 'comment', label: '의견', key: 'C' },
  { value: 'replacement', label: '고쳐 쓰기', key: 'E' },
  { value: 'praise', label: '칭찬', key: 'G' },
] as const;

const NOTE_LINES: Record<AnnotationKind, string> = {
  comment: 'bg-pen-soft decoration-pen decoration-2',
  replacement: 'bg-pen-soft line-through! decoration-pen',
  praise: 'bg-success-soft decoration-success-fill decoration-2',
};

/** A teacher's note, or one of the marker's findings in the form it would take as a note. */
export interface TextMark extends Annotation {
  number: number;
  label: string;
  line: string;
  suggestion: { index: number; source: Finding['source'] } | null;
}

/** New wording for so much is easier to read as a diff than beside the old. */
export const isLong = ({ quote }: Span) => quote.length > 40;

// Not randomUUID, which a page served over plain HTTP on the academy's network lacks. The time leads, so that
// strokes in the order of their ids lie as they were drawn.
export const newId = () => [Date.now().toString(36), ...crypto.getRandomValues(new Uint32Array(2))].join('-');

export function newNote({ start, end, quote }: Span, kind: AnnotationKind): Annotation {
  return { id: newId(), start, end, quote, kind, text: '', replacement: kind === 'replacement' ? quote : null };
}

export function noteFrom(mark: TextMark): Annotation {
  const { id, start, end, quote, kind, text, replacement, suggestion } = mark;
  return { id: suggestion ? newId() : id, start, end, quote, kind, text, replacement };
}

function suggestionOf(finding: Finding, index: number): Omit<TextMark, 'number'> {
  const { start, end, quote, message, replacement, source } = finding;
  const correction = replacement === null ? 'comment' : 'replacement';
  const kind = finding.kind === 'praise' ? 'praise' : correction;
  const { label, mark } = FINDING_KINDS[finding.kind];
  // A line under a whole paragraph would bury the marks within it. Its number at the end is enough.
  const line = finding.kind === 'paragraph' || finding.kind === 'rewrite' ? 'no-underline!' : mark;
  const note = { id: `finding-${index}`, start, end, quote, text: message, replacement };
  return { ...note, kind, label, line, suggestion: { index, source } };
}

/** The notes, and those of the findings that are neither settled nor overruled, numbered in the order of the text. */
export function marksOf(
  annotations: readonly Annotation[],
  findings: readonly Finding[] = [],
  standing: readonly Finding[] = [],
): TextMark[] {
  const notes = annotations.map((note) => ({
    ...note,
    label: NOTE_KINDS.find(({ value }) => value === note.kind)?.label ?? '',
    line: isLong(note) && note.kind === 'replacement' ? NOTE_LINES.comment : NOTE_LINES[note.kind],
    suggestion: null,
  }));
  const open = findings.flatMap((finding, index) => (standing.includes(finding) ? [suggestionOf(finding, index)] : []));
  return [...notes, ...open]
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .map((mark, index) => ({ ...mark, number: index + 1 }));
}

/** Filled for the teacher's own note and hollow for a suggestion. The number comes from `data-number`. */
export const discOf = ({ kind, suggestion }: TextMark) =>
  clsx(
    'inline-grid h-[18px] min-w-[18px] shrink-0 select-none place-items-center rounded-full px-1 font-bold text-[11px] leading-none before:content-[attr(data-number)]',
    suggestion ? 'border border-control text-ink-soft' : ['text-white', kind === 'praise' ? 'bg-success' : 'bg-pen'],
  );
