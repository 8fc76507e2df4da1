import { clsx } from 'clsx';
import { type LucideIcon, MessageSquareText, PenLine, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Annotation, AnnotationKind } from '../../../contract/teacher-marks.ts';
import { FormulaText } from '../../ui/formula-text.tsx';
import { Replacement } from './replacement.tsx';

/** All in the red pen, which is the teacher's alone. The kinds differ in line and icon. */
export const ANNOTATION_KINDS: Record<AnnotationKind, { label: string; mark: string; icon: LucideIcon }> = {
  comment: { label: '코멘트', mark: 'underline decoration-2', icon: MessageSquareText },
  replacement: { label: '고쳐 쓰기', mark: 'line-through decoration-[1.5px]', icon: PenLine },
  praise: { label: '칭찬', mark: 'underline decoration-double decoration-1', icon: Star },
};

export const annotationLabel = ({ kind }: Annotation) => `선생님 ${ANNOTATION_KINDS[kind].label}`;

export const STAMP = 'inline-grid size-5 shrink-0 place-items-center rounded-[5px] bg-pen text-white';

export function AnnotationIcon({ annotation }: { annotation: Annotation }) {
  const Icon = ANNOTATION_KINDS[annotation.kind].icon;
  return <Icon aria-hidden className={clsx('size-3', annotation.kind === 'praise' && 'fill-current')} />;
}

interface AnnotationNoteProps {
  annotation: Annotation;
  /** For a note that stands away from its words. */
  quoted?: boolean;
  action?: ReactNode;
}

/** What the teacher says of one place. */
export function AnnotationNote({ annotation, quoted, action }: AnnotationNoteProps) {
  const { kind, quote, replacement, text } = annotation;
  return (
    <div className="space-y-1.5 text-sm">
      <div className="flex items-center gap-2 font-semibold text-pen">
        <span className={STAMP}>
          <AnnotationIcon annotation={annotation} />
        </span>
        {annotationLabel(annotation)}
        {action}
      </div>
      {kind === 'replacement' && <Replacement note={{ kind, quote, replacement: replacement ?? '' }} ink="text-pen" />}
      {kind !== 'replacement' && quoted && (
        <blockquote className="truncate border-pen-line border-l-2 pl-2 text-ink-muted">
          <FormulaText text={quote} />
        </blockquote>
      )}
      {text && (
        <p className="whitespace-pre-wrap text-base">
          <FormulaText text={text} />
        </p>
      )}
    </div>
  );
}
