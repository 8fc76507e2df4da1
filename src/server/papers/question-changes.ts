// What a PUT makes of a question. A body may leave anything out, and a caller may know only the specification's fields.
import type { Parsed } from '../../contract/calls.ts';
import { isSame } from '../../contract/merge.ts';
import type { QuestionContent, QuestionInput } from '../../contract/question.ts';
import { toQuestionContent } from '../../contract/question-defaults.ts';
import { proposedPointsOf, toQuestionPayload } from '../../contract/question-payload.ts';
import type { Criterion, CriterionInput, Rubric, RubricInput } from '../../contract/rubric.ts';

type QuestionChange = Parsed<'PUT /questions/:id', 'body'>;

/** Unlike `??`, this lets a null through: it is how a request clears a field. */
export const sentOr = <Sent, Kept>(sent: Sent | undefined, kept: Kept) => (sent === undefined ? kept : sent);

/** The academy's default base score is for essays. The other kinds start from 0. */
export const newQuestionContent = (input: QuestionInput, defaultBase: number) =>
  toQuestionContent({
    ...input,
    baseScore: input.baseScore ?? ((input.kind ?? 'essay') === 'essay' ? defaultBase : null),
  });

/** Gives criteria sent without ids the id, kind and points of the stored ones that they stand for. */
function recogniseCriteria(sent: CriterionInput[], kept: Criterion[]): CriterionInput[] {
  const matches = new Map<CriterionInput, Criterion>();
  const unmatched = new Set(kept);
  function matchBy(isMatch: (row: CriterionInput, old: Criterion, index: number) => boolean) {
    for (const [index, row] of sent.entries()) {
      const old = matches.has(row) ? undefined : [...unmatched].find((old) => isMatch(row, old, index));
      if (old && unmatched.delete(old)) matches.set(row, old);
    }
  }
  matchBy((row, old) => row.id === old.id);
  matchBy((row, old) => !row.id && row.title === old.title);
  matchBy((row, old) => !row.id && row.description === old.description);
  matchBy((row, old, index) => !row.id && kept[index] === old);

  return sent.map((row) => {
    const old = matches.get(row);
    if (!old) return row;
    // Rewritten throughout, it keeps only its id: its kind is proposed from the new wording.
    if (!row.id && row.title !== old.title && row.description !== old.description) return { ...row, id: old.id };
    return { ...old, ...row, id: old.id };
  });
}

function changedRubric(sent: QuestionChange['rubric'], kept: Rubric): RubricInput | null {
  if (sent === null) return null;
  const criteria = recogniseCriteria(sentOr(sent?.criteria, kept.criteria) ?? [], kept.criteria);
  // A new criterion may be given the id of a removed one, and must not inherit its key points.
  const keyPoints = kept.keyPoints.map((point) =>
    criteria.some(({ id }) => id === point.criterion) ? point : { ...point, criterion: null },
  );
  return { ...kept, keyPoints, ...sent, criteria };
}

export function changedQuestion(sent: QuestionChange, kept: QuestionContent, defaultBase: number): QuestionContent {
  const instruction = sent.instruction ?? kept.instruction;
  const stated = toQuestionContent({ title: kept.title, instruction: kept.instruction });
  // What was read from the old 논제 is left out, to be read from the new one. A teacher's own value stays.
  const unlessRead = <Field extends 'points' | 'length'>(field: Field) =>
    instruction !== kept.instruction && isSame(kept[field], stated[field]) ? undefined : kept[field];
  const keptLength = unlessRead('length');
  const kind = sentOr(sent.kind, kept.kind) ?? 'essay';
  // A short question's key points are its blanks, which mean nothing to the other kinds, nor theirs to it.
  const keepsPoints = (kind === 'short') === (kept.kind === 'short');

  const changed: QuestionInput = {
    title: sent.title ?? kept.title,
    instruction,
    passages: sentOr(sent.passages, kept.passages),
    rubric: changedRubric(sent.rubric, keepsPoints ? kept.rubric : { ...kept.rubric, keyPoints: [] }),
    points: sentOr(sent.points, unlessRead('points')),
    length: sent.length ? { count_spaces: keptLength?.count_spaces, ...sent.length } : sentOr(sent.length, keptLength),
    baseScore: sentOr(sent.baseScore, kind === kept.kind ? kept.base_score : null),
    lengthBands: sentOr(sent.lengthBands, kept.length_bands),
    kind,
    answerKey: sentOr(sent.answerKey, kept.answer_key),
    teacherOnly: sentOr(sent.teacherOnly, kept.teacher_only),
  };
  const content = newQuestionContent(changed, defaultBase);

  const { keyPoints } = kept.rubric;
  const nobodyEditedThem =
    keepsPoints &&
    keyPoints.length > 0 &&
    keyPoints.every(({ proposed }) => proposed) &&
    isSame(sent.rubric?.keyPoints ?? keyPoints, keyPoints);
  const proposal = proposedPointsOf(changed);
  const sourceChanged = !isSame(proposal, proposedPointsOf(toQuestionPayload(kept)));
  return nobodyEditedThem && sourceChanged
    ? { ...content, rubric: { ...content.rubric, keyPoints: proposal } }
    : content;
}
