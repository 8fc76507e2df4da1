import type { University } from '../../../../contract/calls/papers.ts';
import type { DraftPassage, DraftQuestion, PaperDraft } from '../../../../contract/paper-draft.ts';
import { lengthOf, readInstruction } from '../question-form/values.ts';
import { rubricBodyOf, rubricValuesOf } from '../rubric-editor/values.ts';
import { numberText, typedNumber } from '../typed-number.ts';
import { guessUniversity } from './guess-university.ts';

/** `serial` tells passages apart, since a paper may start again from (가) with each question. */
type PassageValues = DraftPassage & { serial: number };

export function newQuestion(title: string, instruction: string) {
  return {
    /** The number as printed in the file. */
    label: '',
    title,
    instruction,
    passageSerials: [] as number[],
    ...readInstruction(instruction),
    ...rubricValuesOf(),
  };
}
export type DraftQuestionValues = ReturnType<typeof newQuestion>;

const identityOf = ({ key, content }: DraftPassage) => `${key}\n${content}`;

function distinctPassages(questions: DraftQuestion[]): Map<string, PassageValues> {
  const passages = new Map<string, PassageValues>();
  for (const passage of questions.flatMap((question) => question.passages)) {
    if (!passages.has(identityOf(passage))) passages.set(identityOf(passage), { ...passage, serial: passages.size });
  }
  return passages;
}

export function valuesOf(draft: PaperDraft, fileName: string, universities: University[]) {
  const passages = distinctPassages(draft.questions);
  const questions = draft.questions.map(
    (question): DraftQuestionValues => ({
      ...newQuestion(question.title, question.instruction),
      ...rubricValuesOf(question.rubric ?? {}),
      label: question.label,
      passageSerials: question.passages.flatMap((passage) => passages.get(identityOf(passage))?.serial ?? []),
      min: numberText(question.length?.min),
      max: numberText(question.length?.max),
      points: numberText(question.points),
    }),
  );
  return {
    university: numberText(guessUniversity(`${draft.title ?? ''}/${fileName}/${draft.source_text}`, universities)?.id),
    title: draft.title ?? fileName.normalize('NFC').replace(/\.\w+$/, ''),
    year: numberText(draft.year ?? new Date().getFullYear()),
    duration: numberText(draft.duration_minutes),
    practiceOpen: true,
    passages: [...passages.values()],
    questions,
  };
}
export type PaperValues = ReturnType<typeof valuesOf>;

export const hasContent = ({ content }: DraftPassage) => content.trim() !== '';

export const passagesOf = (question: DraftQuestionValues, passages: PassageValues[]) =>
  passages.filter((passage) => hasContent(passage) && question.passageSerials.includes(passage.serial));

export const keysOf = (question: DraftQuestionValues, passages: PassageValues[]) =>
  passagesOf(question, passages).map(({ key }) => key.trim());

const asSent = ({ key, content }: DraftPassage) => ({ key: key.trim(), content });

/** Passages and criteria left wholly blank are dropped. */
export function bodyOf(values: PaperValues) {
  return {
    university_id: values.university,
    title: values.title.trim(),
    year: typedNumber(values.year) ?? values.year,
    duration_minutes: typedNumber(values.duration),
    practice_open: values.practiceOpen,
    data: { passages: values.passages.filter(hasContent).map(asSent) },
    questions: values.questions.map((question) => ({
      title: question.title.trim(),
      instruction: question.instruction.trim(),
      passages: passagesOf(question, values.passages).map(asSent),
      length: lengthOf(question),
      points: typedNumber(question.points),
      rubric: rubricBodyOf(question),
    })),
  };
}
