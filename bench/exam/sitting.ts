// One exam as its browsers send it: everyone starts, saves every 5 s, submits within the 10 s after the bell,
// and then keeps the results page open.
import { setTimeout as sleep } from 'node:timers/promises';
import { whileUnsettled } from '../../src/web/shared/evaluation/marking-state.ts';
import { type Academy, essayNumber, type Student } from './academy.ts';
import { type Browser, openBrowser, type Reply, type Send } from './http.ts';

const ARRIVING_MS = 20_000;
const BELL_AT_MS = 45_000;
const SUBMITTING_MS = 10_000;
const RESULTS_OPEN_AFTER_MS = 2_000;
const ENDS_AT_MS = BELL_AT_MS + SUBMITTING_MS + 10_000;
/** A replay leaves out the exam's beginning, but for enough to open every connection. */
const REPLAYED_FROM_MS = BELL_AT_MS - 10_000;
const SAVE_EVERY_MS = 5_000;
const CLOCK_EVERY_MS = 10_000;
const TEACHER_EVERY_MS = 3_000;
const TYPED_PER_SAVE = 10;

export interface Timing {
  kind: 'start' | 'save' | 'clock' | 'submit' | 'results' | 'progress';
  browser: Browser;
  isWrite: boolean;
  /** From the exam's start. */
  due: number;
  /** From when it was due, so that a stalled server cannot hide behind the requests that it delayed. */
  ms: number;
  afterBell: boolean;
  error: string | null;
}

export interface HandedIn {
  reviewId: number;
  essay: string;
}

const every = (interval: number, from: number, until: number) =>
  Array.from({ length: Math.ceil((until - from) / interval) }, (_, index) => from + index * interval);

/** Sends requests at set times from now, and times them. */
function startSchedule(from = 0) {
  const timings: Timing[] = [];
  const opened = performance.now() - from;

  async function sendAt(
    due: number,
    kind: Timing['kind'],
    browser: Browser,
    ...args: Parameters<Send>
  ): Promise<Reply> {
    await sleep(Math.max(0, opened + due - performance.now()));
    const reply = await browser.send(...args);
    const error = reply.status === 200 ? null : `${kind}: ${reply.status} ${reply.text}`;
    const ms = performance.now() - opened - due;
    timings.push({
      kind,
      browser,
      isWrite: kind === 'save' || kind === 'submit',
      due,
      ms,
      afterBell: due >= BELL_AT_MS,
      error,
    });
    return reply;
  }
  return { timings, opened, sendAt, elapsed: () => performance.now() - opened };
}

/** Sends an exam's requests again, each at the same moment and from as many connections, to the bare routes. */
export async function replayOnBareRoute(url: string, sat: Timing[]): Promise<Timing[]> {
  const seats = new Map(
    [...new Set(sat.map(({ browser }) => browser))].map((browser, seat) => [browser, { seat, twin: openBrowser(url) }]),
  );
  const content = essayNumber(0);
  const { timings, sendAt } = startSchedule(REPLAYED_FROM_MS);
  await Promise.all(
    sat.map(({ due, kind, browser, isWrite }) => {
      const place = seats.get(browser);
      if (!place || due < REPLAYED_FROM_MS) return undefined;
      const path = `/drafts/${place.seat}`;
      return isWrite
        ? sendAt(due, kind, place.twin, 'PUT', path, { content })
        : sendAt(due, kind, place.twin, 'GET', path);
    }),
  );
  for (const { twin } of seats.values()) twin.close();
  return timings;
}

export async function sitExam(academy: Academy) {
  const { students, teacher, questionId } = academy;
  const exam = await academy.assign();
  const handedIn: HandedIn[] = [];
  const { timings, opened, sendAt, elapsed } = startSchedule();

  /** What the results page asks for when it opens, and then its polling, at the page's own intervals. */
  async function awaitResult(student: Student, submissionId: number, answerId: number) {
    let due = elapsed() + RESULTS_OPEN_AFTER_MS;
    await sendAt(due, 'results', student, 'GET', `/submissions/${submissionId}`);
    for (const path of [`${exam}/late-answers`, `/answers/${answerId}/photos`, `/answers/${answerId}/rewrite`]) {
      await sendAt(elapsed(), 'results', student, 'GET', path);
    }
    await sendAt(elapsed(), 'results', student, 'POST', '/reviews/evaluate-answer', { answer_id: answerId });
    for (due = elapsed(); due < ENDS_AT_MS; ) {
      const { status, text } = await sendAt(due, 'results', student, 'GET', `/reviews/submission/${submissionId}`);
      due = elapsed() + ((status === 200 && whileUnsettled(JSON.parse(text).items)) || ENDS_AT_MS);
    }
  }

  async function write(student: Student, seat: number) {
    const essay = essayNumber(seat);
    const arrives = (seat / students.length) * ARRIVING_MS;
    const submits = BELL_AT_MS + (seat / students.length) * SUBMITTING_MS;
    await sendAt(arrives, 'start', student, 'POST', `${exam}/start`);
    const saves = every(SAVE_EVERY_MS, arrives + SAVE_EVERY_MS, submits);
    const saving = async () => {
      for (const [version, due] of saves.entries()) {
        const content = essay.slice(0, -TYPED_PER_SAVE * (saves.length - version));
        await sendAt(due, 'save', student, 'PUT', `${exam}/drafts/${questionId}`, { content, version });
      }
    };
    const clocks = every(CLOCK_EVERY_MS, arrives + CLOCK_EVERY_MS / 4, submits);
    await Promise.all([saving(), ...clocks.map((due) => sendAt(due, 'clock', student, 'GET', `${exam}/clock`))]);
    const answers = [{ question_id: questionId, content: essay, version: saves.length }];
    const { status, text } = await sendAt(submits, 'submit', student, 'POST', `${exam}/submit`, { answers });
    if (status !== 200) return;
    const [{ id, submission_id, review_id, content }] = JSON.parse(text).answers;
    if (content === essay) handedIn.push({ reviewId: review_id, essay });
    await awaitResult(student, submission_id, id);
  }

  const watching = every(TEACHER_EVERY_MS, 0, ENDS_AT_MS).map((due) =>
    sendAt(due, 'progress', teacher, 'GET', `${exam}/progress`),
  );
  await Promise.all([...students.map(write), ...watching]);
  return { timings, handedIn, bellAt: opened + BELL_AT_MS };
}
