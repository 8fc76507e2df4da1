import { useState } from 'react';
import type { Attempt } from '../../../contract/calls/attempts.ts';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import { isSame } from '../../../contract/merge.ts';
import { labelOfQuestion } from '../../../contract/question-heading.ts';
import { ParagraphDiff } from '../../shared/evaluation/changed-text.tsx';
import { passageLabel } from '../../shared/paper/question-sheet.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';

interface PaperChange {
  what: string;
  wording?: { before: string; after: string };
}

function changesTo(was: StudentQuestion, is: StudentQuestion): PaperChange[] {
  const label = labelOfQuestion(is);
  const wording = { before: was.content.instruction, after: is.content.instruction };
  const passages = [...was.content.passages, ...is.content.passages];
  const changedKeys = passages.filter((passage) => passages.filter((other) => isSame(other, passage)).length === 1);
  const terms = ({ title, points, length, kind, blank_count }: StudentQuestion) => [
    title,
    points,
    length,
    kind,
    blank_count,
  ];
  return [
    ...(wording.before === wording.after ? [] : [{ what: `${label}의 논제가 바뀌었습니다.`, wording }]),
    ...[...new Set(changedKeys.map(({ key }) => passageLabel(key)))].map((key) => ({
      what: `${label}의 제시문 ${key}의 내용이 바뀌었습니다.`,
    })),
    ...(isSame(terms(was), terms(is)) ? [] : [{ what: `${label}의 제목, 배점, 분량 또는 유형이 바뀌었습니다.` }]),
  ];
}

function changesBetween(was: Attempt, is: Attempt): PaperChange[] {
  const deleted = was.questions.filter(({ id }) => !is.questions.some((question) => question.id === id));
  const samePassages = isSame(was.exam_paper.data.passages, is.exam_paper.data.passages);
  return [
    ...is.questions.flatMap((question) => {
      const earlier = was.questions.find(({ id }) => id === question.id);
      return earlier
        ? changesTo(earlier, question)
        : { what: `새 문항이 추가되었습니다: ${labelOfQuestion(question)}` };
    }),
    ...deleted.map((question) => ({ what: `문항이 삭제되었습니다: ${labelOfQuestion(question)}` })),
    ...(samePassages ? [] : [{ what: '공통 제시문이 바뀌었습니다.' }]),
  ];
}

/** Says what a teacher has changed in the paper since the student last read it, until they have seen it. */
export function PaperChanges({ attempt }: { attempt: Attempt }) {
  const [read, setRead] = useState(attempt);
  const changes = read === attempt ? [] : changesBetween(read, attempt);
  if (changes.length === 0) return null;
  return (
    <div role="alert" className="max-h-[35dvh] shrink-0 overflow-y-auto">
      <Alert
        tone="warning"
        title="선생님이 시험지를 고쳤습니다."
        className="rounded-none border-x-0 border-t-0 sm:px-6"
        action={
          <Button size="sm" variant="secondary" onClick={() => setRead(attempt)}>
            확인
          </Button>
        }
      >
        <ul className="space-y-1">
          {changes.map(({ what, wording }) => (
            <li key={what}>
              {what}
              {wording && <ParagraphDiff {...wording} className="whitespace-pre-wrap text-ink" />}
            </li>
          ))}
        </ul>
      </Alert>
    </div>
  );
}
