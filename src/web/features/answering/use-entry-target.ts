import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import { useApi } from '../../api/queries.ts';

/** In the address, and in an autosave's key, for answers that belong to no assessment. */
export const SEPARATE = 0;

export type EntryChoice = ReturnType<typeof useEntryTarget>;

/** Whose answers a teacher is entering on a paper, and for which assessment. Both are in the address, to survive a reload. */
export function useEntryTarget(paperId: number) {
  const [search, setSearch] = useSearchParams();
  const studentId = Number(search.get('student')) || 0;
  const namedId = search.has('assessment') ? Number(search.get('assessment')) : null;
  const [linkedId] = useState(namedId || null);
  const enabled = studentId > 0;
  const student = useApi('GET /users/:id', { params: { id: studentId } }, { enabled });
  const assigned = useApi(
    'GET /assessments',
    { query: { student_id: studentId, exam_paper_id: paperId } },
    { enabled },
  );
  const submitted = useApi('GET /submissions/user/:id', { params: { id: studentId } }, { enabled });
  const linked = useApi('GET /assessments/:id', { params: { id: linkedId ?? 0 } }, { enabled: linkedId !== null }).data;

  const choices = (assigned.data?.items ?? []).filter(({ kind }) => kind === 'assigned' || kind === 'entered');
  const hasBlanks = (id: number) =>
    submitted.data?.items.some((one) => one.assessment_id === id && one.answers.length < one.question_count);
  const open = choices.filter(({ has_submitted }) => !has_submitted);
  const likeliest =
    open.find(({ started_at, expired }) => started_at && !expired) ??
    open.find(({ expired }) => !expired) ??
    open[0] ??
    choices.find(({ id }) => hasBlanks(id));
  const isKnown = Boolean(student.data && assigned.data && submitted.data);
  const assessment = namedId === SEPARATE ? undefined : (choices.find(({ id }) => id === namedId) ?? likeliest);
  const assessmentId = assessment?.id ?? SEPARATE;

  const go = (params: Record<string, number | null>) => {
    const given = Object.entries(params).filter(([, value]) => value !== null);
    setSearch(Object.fromEntries(given.map(([name, value]) => [name, String(value)])), {
      replace: true,
      preventScrollReset: true,
    });
  };
  // Written into the address, so that nothing that happens meanwhile moves the answers to another assessment.
  useEffect(() => {
    if (isKnown && namedId !== assessmentId) go({ student: studentId, assessment: assessmentId });
  });

  return {
    student: student.data,
    /** Until it is known where the chosen student's answers go: the request that is waited for, or that failed. */
    pending: enabled ? [student, assigned, submitted].find(({ data }) => !data) : undefined,
    choices,
    assessment,
    /** The assessment that the teacher came from. */
    linked,
    chooseStudent: (id: number | null) => go({ student: id, assessment: linkedId }),
    chooseAssessment: (id: number) => go({ student: studentId, assessment: id }),
  };
}
