import type { Passage } from './question.ts';

/** Some papers start again at (가) with each question, so the key alone does not say which passage it is. */
export const isSamePassage = (a: Passage, b: Passage) => a.key === b.key && a.content === b.content;
