// What is handed in, and how it is put together from what was sent and what was saved.
import type { SentAnswer } from '../../contract/calls/submissions.ts';
import type { Actor } from '../platform/sessions.ts';
import type { SavedWork } from './draft-rows.ts';
import { enteredBy } from './policy.ts';

export interface Answer {
  question_id: number;
  content: string;
}

export interface Work {
  /** One is blank only where its question has photos. */
  answers: Answer[];
  enteredByName: string | null;
  /** The draft versions that the sender last saw, where they said. */
  seen?: ReadonlyMap<number, number>;
  /** The drafts, submitted by the server when time ran out. */
  automatic?: boolean;
}

export const isWritten = ({ content }: Answer) => content.trim() !== '';

export const sameText = (a: string, b: string | undefined) => a.trim() === b?.trim();

export const textOf = (answers: readonly Answer[], questionId: number) =>
  answers.find(({ question_id }) => question_id === questionId)?.content;

export const workSentBy = (actor: Actor, sent: SentAnswer[]): Work => ({
  answers: sent.filter(isWritten),
  enteredByName: enteredBy(actor),
  seen: new Map(sent.flatMap(({ question_id, version }) => (version == null ? [] : [[question_id, version]]))),
});

/** Adds those of `more` whose question has no answer yet. */
export const filledFrom = (answers: readonly Answer[], more: readonly Answer[]) => [
  ...answers,
  ...more.filter(({ question_id }) => textOf(answers, question_id) === undefined),
];

/** Adds an answer with no text for each question that has only photos. */
export const withPhotographed = (answers: readonly Answer[], { photographed }: Pick<SavedWork, 'photographed'>) =>
  filledFrom(
    answers,
    photographed.map((question_id) => ({ question_id, content: '' })),
  );

/** What would be handed in if time ran out now. */
export const savedAnswers = (saved: SavedWork) => withPhotographed(saved.drafts.filter(isWritten), saved);

/** Staff who enter one answer leave the student's drafts for the other questions to be submitted with it. */
export const withStudentDrafts = (work: Work, { drafts }: SavedWork) =>
  work.enteredByName === null ? work.answers : filledFrom(work.answers, drafts.filter(isWritten));

/** Whether a submit would replace or leave out a draft that its sender has not seen. One that names no version cannot tell. */
export function overlooksDraft(work: Work, saved: SavedWork): boolean {
  const { seen } = work;
  if (!seen?.size) return false;
  const answers = withStudentDrafts(work, saved);
  return saved.drafts.some(({ question_id, content, version }) => {
    const sent = textOf(answers, question_id);
    const versionSeen = seen.get(question_id) ?? (sent === undefined ? 0 : version);
    return versionSeen !== version && !sameText(content, sent ?? '');
  });
}
