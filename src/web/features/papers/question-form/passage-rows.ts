import type { PaperPassage } from '../../../../contract/calls/papers.ts';
import { isSamePassage } from '../../../../contract/passages.ts';
import type { Passage, PassageChange } from '../../../../contract/question.ts';

export interface PassageRow extends Passage {
  /** The paper's passage that this row began as. */
  origin?: Passage;
  /** Where an edit to a passage that other questions use is to go. */
  scope?: string;
}

export const SCOPES = { everywhere: 'everywhere', here: 'here' };

export const rowOf = ({ key, content }: Passage): PassageRow => ({ key, content, origin: { key, content } });

export const typedPassage = ({ key, content }: Passage): Passage => ({ key: key.trim(), content: content.trim() });

export const isWholePassage = ({ key, content }: Passage) => key.trim() !== '' && content.trim() !== '';

export const beganAs = ({ origin }: PassageRow, passage: Passage) =>
  origin !== undefined && isSamePassage(origin, passage);

export const isEdited = (row: PassageRow) => !beganAs(row, typedPassage(row));

/** The paper's passages as one question's form sees them: `questions` are the other questions. */
export const withoutQuestion = (passages: PaperPassage[], id: number | undefined) =>
  passages.map((passage) => ({ ...passage, questions: passage.questions.filter((question) => question.id !== id) }));

export const sharersOf = (row: PassageRow, shared: PaperPassage[]) =>
  shared.find((passage) => beganAs(row, passage))?.questions ?? [];

export const needsScope = (row: PassageRow, shared: PaperPassage[]) =>
  isWholePassage(row) && isEdited(row) && sharersOf(row, shared).length > 0;

/** An edit to a passage that no other question uses needs no choice, and goes to the paper's own copy too. */
export function passageChangesOf(rows: PassageRow[], shared: PaperPassage[]): PassageChange[] {
  return rows.flatMap((row) => {
    const { origin } = row;
    if (!origin || !isWholePassage(row) || !isEdited(row) || row.scope === SCOPES.here) return [];
    const isHeld = shared.some((passage) => isSamePassage(origin, passage));
    return isHeld || row.scope === SCOPES.everywhere ? { from: origin, to: typedPassage(row) } : [];
  });
}
