import { useCallback, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import type { SavedQuestion } from '../../../../contract/calls/questions.ts';
import { questionLabel } from '../../../../contract/question-heading.ts';
import type { BasedOn } from '../../../../contract/revisions.ts';
import { api } from '../../../api/client.ts';
import { Alert } from '../../../ui/alert.tsx';
import { toast } from '../../../ui/toast.tsx';
import { UnsavedGuard } from '../../../ui/unsaved-guard.tsx';
import { rubricBodyOf, rubricValuesOf } from '../rubric-editor/values.ts';
import { numberText, typedNumber } from '../typed-number.ts';
import { useKept } from '../use-kept.ts';
import { RubricImport, type RubricInProgress } from './rubric-import.tsx';
import type { RubricRow, RubricTarget } from './rubric-values.ts';

function targetOf({ question_number, title, points, content }: SavedQuestion): RubricTarget {
  const heading = questionLabel(question_number, title);
  return {
    label: heading.match(/\d+/g)?.join('-') ?? String(question_number),
    heading,
    passageKeys: content.passages.map(({ key }) => key),
    values: { ...rubricValuesOf(content.rubric), instruction: content.instruction, points: numberText(points) },
  };
}

/** Adds a rubric file to the questions of a paper that is already saved. */
export function SavedPaperRubric({ paperId, questions: current }: { paperId: number; questions: SavedQuestion[] }) {
  const navigate = useNavigate();
  const kept = useKept<{ questions: SavedQuestion[]; started: RubricInProgress }>('rubric-import', String(paperId));
  const [restored] = useState(kept.read);
  // As they were when the work began, so that a colleague's later edit is merged and not overwritten.
  const [questions] = useState(restored?.questions ?? current.filter(({ kind }) => kind !== 'short'));
  const [isBegun, setBegun] = useState(restored !== null);
  const onEdit = useCallback(
    (started: RubricInProgress | null) => {
      kept.write(started && { questions, started });
      setBegun(started !== null);
    },
    [kept, questions],
  );

  const lastSent = useRef(0);
  const resolutions = useRef(new Map<number, BasedOn['resolution']>());
  /** One question at a time. After a failure, sending the earlier ones again changes nothing. */
  async function save(rows: RubricRow[], { resolution }: BasedOn) {
    if (resolution) resolutions.current.set(lastSent.current, resolution);
    for (const [at, { id, version }] of questions.entries()) {
      const row = rows[at];
      if (!row || row.from < 0) continue;
      lastSent.current = id;
      const change = { rubric: rubricBodyOf(row), points: typedNumber(row.points) };
      await api('PUT /questions/:id', {
        params: { id },
        body: { ...change, version, resolution: resolutions.current.get(id) },
      });
    }
  }

  if (questions.length === 0) return <Alert title="채점 자료를 넣을 논술 문제가 없습니다. 문제를 먼저 추가해주세요." />;
  return (
    <>
      <RubricImport
        targets={questions.map(targetOf)}
        restored={restored?.started}
        onEdit={onEdit}
        confirmLabel="채점 자료 저장"
        save={save}
        onSaved={() => {
          kept.write(null);
          toast.success('채점 자료 저장 완료', '앞으로 제출되는 답안부터 적용됩니다.');
          navigate(`/exam-papers/${paperId}`, { replace: true });
        }}
      />
      <UnsavedGuard when={isBegun} onDiscard={() => kept.write(null)} />
    </>
  );
}
