import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import type { LengthRule, Passage } from '../../../contract/question.ts';

const UNSTATED_CHARACTERS = 1_000;
/** A length counted without spaces takes about a third more cells. */
const CELLS_PER_LETTER = 1.35;
/** Indents and the ends of paragraphs take cells that are not counted. */
const SPARE = 1.1;

/** How many cells of 원고지 a question gets, in whole hundreds. */
export function cellsFor(length: LengthRule | null): number {
  const characters = length?.max ?? (length?.min ? length.min * 1.2 : UNSTATED_CHARACTERS);
  const cells = characters * (length?.count_spaces === false ? CELLS_PER_LETTER : 1) * SPARE;
  return Math.ceil(Math.round(cells) / 100) * 100;
}

/** Each passage is printed with the first question that uses it. A later one is told where to look. */
export function withPassagesOnce(questions: readonly StudentQuestion[]) {
  const printedWith = new Map<string, StudentQuestion>();
  return questions.map((question) => {
    const fresh: Passage[] = [];
    const earlier: { key: string; question: StudentQuestion }[] = [];
    for (const passage of question.content.passages) {
      const identity = JSON.stringify([passage.key, passage.content]);
      const first = printedWith.get(identity);
      if (first) earlier.push({ key: passage.key, question: first });
      else fresh.push(passage);
      printedWith.set(identity, first ?? question);
    }
    return { question, fresh, earlier };
  });
}
