import type { Span } from '../../../contract/evaluation.ts';
import type { Annotation } from '../../../contract/teacher-marks.ts';
import { AnnotationNote, annotationLabel } from './annotation-note.tsx';
import { FindingNote, findingLabel, type NumberedFinding } from './finding-note.tsx';
import { Fold } from './fold.tsx';
import { SpotButton } from './spot-button.tsx';
import type { Spotlight } from './spotlight.ts';

interface NoteListsProps {
  annotations: readonly Annotation[];
  findings: readonly NumberedFinding[];
  spotlight?: Spotlight;
}

/** Every note on the text, to read in one go. The marker's are folded away where the teacher has written some. */
export function NoteLists({ annotations, findings, spotlight }: NoteListsProps) {
  const spotButton = (id: string, label: string, span: Span) =>
    spotlight && <SpotButton spotlight={spotlight} id={id} label={label} spans={[span]} />;
  const findingList = (
    <ol aria-label="답안에 표시한 곳" className="divide-y">
      {findings.map((finding) => (
        <li key={finding.number} className="pt-2 pb-3 last:pb-0">
          <FindingNote
            finding={finding}
            action={spotButton(`finding-${finding.number}`, findingLabel(finding), finding)}
          />
        </li>
      ))}
    </ol>
  );
  return (
    <>
      {annotations.length > 0 && (
        <ol aria-label="선생님이 표시한 곳" className="mt-4 divide-y border-t">
          {annotations.map((annotation) => (
            <li key={annotation.id} className="pt-2 pb-3 last:pb-0">
              <AnnotationNote
                annotation={annotation}
                quoted
                action={spotButton(`annotation-${annotation.id}`, annotationLabel(annotation), annotation)}
              />
            </li>
          ))}
        </ol>
      )}
      {findings.length > 0 && (
        <div className="mt-4 border-t">
          {annotations.length ? (
            <Fold summary={`자동 채점이 표시한 ${findings.length}곳`}>{findingList}</Fold>
          ) : (
            findingList
          )}
        </div>
      )}
    </>
  );
}
