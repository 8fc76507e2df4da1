// What follows from the list of scanned pages: what is left to settle, what is doubled and what is missing.
import { rowsByPage } from '../../../contract/answer-sheet.ts';
import type { ScanPage, Scans, SettledPage, SheetOwner, SheetQuestion } from '../../../contract/calls/scans.ts';

export type Student = Scans['students'][number];
export type Place = NonNullable<ScanPage['place']>;

export const describeStudent = ({ name, class_name, identity_number }: SheetOwner) => {
  const details = [class_name, identity_number].filter(Boolean).join(' · ');
  return details ? `${name} (${details})` : name;
};

export const seen = ({ id, version }: ScanPage) => ({ id, version });
export const settled = (page: ScanPage, place: SettledPage['place']) => ({ ...seen(page), place });

export const needsSettling = ({ status }: ScanPage) => status === 'unmatched' || status === 'doubled';
export const holdsPlace = ({ status }: ScanPage) => ['matched', 'doubled', 'submitted'].includes(status);
export const isLeftOut = (page: ScanPage) => !holdsPlace(page) && page.status !== 'unmatched';

export const isSamePlace = (a: Place | null, b: Place | null) =>
  a?.student_id === b?.student_id && a?.question_id === b?.question_id && a?.page === b?.page;

/** The other pages that claim this place. */
export const rivalsFor = (pages: readonly ScanPage[], place: Place | null, { id }: ScanPage) =>
  pages.filter((other) => other.id !== id && holdsPlace(other) && isSamePlace(other.place, place));

/** The doubled pages that give way to one that is submitted, or was uploaded later. */
export const olderDoubles = (pages: readonly ScanPage[]) =>
  pages.filter(
    (page) =>
      page.status === 'doubled' &&
      rivalsFor(pages, page.place, page).some(({ id, status }) => status === 'submitted' || id > page.id),
  );

/** One student's pages for a question, and the numbers of those that have not come. */
export function answerOf(pages: readonly ScanPage[], student: Student, question: SheetQuestion) {
  const theirs = pages.filter((page) => page.place?.student_id === student.id && page.status !== 'unmatched');
  const own = theirs
    .filter((page) => page.place?.question_id === question.id && (holdsPlace(page) || page.status === 'blank'))
    .toSorted((a, b) => (a.place?.page ?? 0) - (b.place?.page ?? 0));
  // Other paper may hold the whole answer on one page.
  const printed = theirs.some(({ finding }) => finding === 'coded') ? rowsByPage(question).length : 1;
  const expected = own.length === 0 && student.answered.includes(question.id) ? 0 : printed;
  const numbers = Array.from({ length: expected }, (_, index) => index + 1);
  return { own, missing: numbers.filter((number) => !own.some(({ place }) => place?.page === number)) };
}

export const countMissing = ({ pages, questions }: Scans, student: Student) =>
  questions.flatMap((question) => answerOf(pages, student, question).missing).length;

/** The first page that this student lacks, for one question or any, or else the one after their last. */
export function nextPlaceOf({ pages, questions }: Scans, student: Student, questionId?: number): Place | undefined {
  const answers = questions
    .filter(({ id }) => id === (questionId ?? id))
    .map((question) => ({ question, ...answerOf(pages, student, question) }));
  const answer = answers.find(({ missing }) => missing.length > 0) ?? answers[0];
  if (!answer) return undefined;
  const last = answer.own.findLast(holdsPlace)?.place?.page ?? 0;
  return { student_id: student.id, question_id: answer.question.id, page: answer.missing[0] ?? last + 1 };
}

export function describePlace({ students, questions }: Scans, { student_id, question_id, page }: Place) {
  const name = students.find(({ id }) => id === student_id)?.name;
  return `${name} ${questions.find(({ id }) => id === question_id)?.label}의 ${page}쪽`;
}
