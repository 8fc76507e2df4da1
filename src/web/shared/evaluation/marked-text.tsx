import { clsx } from 'clsx';
import { Popover } from 'radix-ui';
import { type ComponentProps, Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Span } from '../../../contract/evaluation.ts';
import type { Annotation } from '../../../contract/teacher-marks.ts';
import { FormulaText, formulasIn } from '../../ui/formula-text.tsx';
import { ANNOTATION_KINDS, AnnotationIcon, AnnotationNote, annotationLabel, STAMP } from './annotation-note.tsx';
import { discClass, FINDING_KINDS, FindingNote, findingLabel, type NumberedFinding } from './finding-note.tsx';
import { isOnParagraph, isRewrite } from './replacement.tsx';
import { segmentText } from './segments.ts';

interface MarkedTextProps {
  text: string;
  findings: readonly NumberedFinding[];
  annotations?: readonly Annotation[];
  /** Lit up, and scrolled into view. */
  lit?: readonly Span[];
  /** Typesets `$$…$$`. In an essay it shows as typed. */
  hasFormulas?: boolean;
}

type Note = NumberedFinding | Annotation;

const isFinding = (range: Span): range is NumberedFinding => 'number' in range;
const isAnnotation = (range: Span): range is Annotation => 'id' in range;
const isNote = (range: Span): range is Note => isFinding(range) || isAnnotation(range);
const keyOf = (note: Note) => (isFinding(note) ? `finding ${note.number}` : `annotation ${note.id}`);

const lineOf = (note: Note) =>
  isFinding(note) ? ['underline', FINDING_KINDS[note.kind].mark] : ['decoration-pen', ANNOTATION_KINDS[note.kind].mark];

/** An answer with the teacher's and the marker's notes in place. Its text content is exactly the answer. */
export function MarkedText({ text, findings, annotations = [], lit, hasFormulas }: MarkedTextProps) {
  const paragraph = useRef<HTMLParagraphElement>(null);
  const [opened, setOpened] = useState<string | null>(null);
  const litRanges = (lit ?? []).map(({ start, end, quote }) => ({ start, end, quote }));

  useEffect(() => {
    if (lit) paragraph.current?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  }, [lit]);

  const openStateOf = (note: Note): OpenState => ({
    open: opened === keyOf(note),
    onOpenChange: (open) =>
      setOpened((current) => {
        if (open) return keyOf(note);
        return current === keyOf(note) ? null : current;
      }),
  });

  return (
    <p ref={paragraph} className="reading leading-[2.1]">
      {segmentText<Span>(text, [...annotations, ...findings, ...litRanges], hasFormulas ? formulasIn(text) : []).map(
        (segment) => {
          const { ranges } = segment;
          const drawn = ranges.filter(isNote).filter((note) => !isOnParagraph(note));
          const foremost = drawn.find(isAnnotation) ?? drawn.find(isFinding);
          const ending = ranges.filter(({ end }) => end <= segment.end);
          const isLit = ranges.some((range) => (isNote(range) ? keyOf(range) === opened : opened === null));
          const Piece = isLit ? 'mark' : 'span';
          return (
            <Fragment key={segment.start}>
              <Piece
                // A larger target for a finger; the keyboard has the button after the words.
                onClick={foremost && (() => getSelection()?.toString() || setOpened(keyOf(foremost)))}
                className={clsx(
                  isLit
                    ? 'scroll-my-32 bg-highlight py-0.5 text-ink'
                    : drawn.some(isAnnotation) && 'bg-pen-soft py-0.5',
                  foremost && ['cursor-pointer underline-offset-[0.35em]', lineOf(foremost)],
                )}
              >
                {hasFormulas ? <FormulaText text={segment.text} /> : segment.text}
              </Piece>
              {ending.filter(isAnnotation).map((annotation) => (
                <AnnotationMarker key={annotation.id} annotation={annotation} {...openStateOf(annotation)} />
              ))}
              {ending.filter(isFinding).map((finding) => (
                <NotePopover
                  key={finding.number}
                  label={findingLabel(finding)}
                  note={<FindingNote finding={finding} />}
                  data-number={finding.number}
                  className={clsx(discClass(finding), 'mx-0.5 align-[0.45em]')}
                  {...openStateOf(finding)}
                />
              ))}
            </Fragment>
          );
        },
      )}
    </p>
  );
}

interface OpenState {
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

function AnnotationMarker({ annotation, ...state }: OpenState & { annotation: Annotation }) {
  return (
    <>
      {annotation.kind === 'replacement' && annotation.replacement && !isRewrite(annotation) && (
        // Drawn from an attribute, so that it is never copied with the student's text.
        <ins
          aria-hidden
          data-words={annotation.replacement}
          onClick={() => state.onOpenChange(true)}
          className="ml-1 cursor-pointer font-semibold text-pen no-underline after:content-[attr(data-words)]"
        />
      )}
      <NotePopover
        label={`${annotationLabel(annotation)}: ${annotation.quote}`}
        note={<AnnotationNote annotation={annotation} />}
        border="border-pen-line"
        className={clsx(STAMP, 'mx-1 align-[0.3em]')}
        {...state}
      >
        <AnnotationIcon annotation={annotation} />
      </NotePopover>
    </>
  );
}

interface NotePopoverProps extends OpenState, ComponentProps<'button'> {
  label: string;
  note: ReactNode;
  border?: string;
}

function NotePopover({ label, note, border = 'border-line-strong', open, onOpenChange, ...trigger }: NotePopoverProps) {
  return (
    <Popover.Root open={open} onOpenChange={onOpenChange}>
      <Popover.Trigger aria-label={label} {...trigger} />
      <Popover.Portal>
        <Popover.Content
          aria-label={label}
          sideOffset={14}
          collisionPadding={12}
          className={clsx(
            'z-30 max-h-(--radix-popover-content-available-height) w-[min(27rem,calc(100vw-1.5rem))] animate-fade-in overflow-y-auto rounded-xl border bg-surface p-4 shadow-raised outline-none',
            border,
          )}
        >
          {note}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
