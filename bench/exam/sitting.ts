// One exam as its browsers send it: everyone starts, saves every 5 s, and submits within the 10 s after the bell.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Academy, essayNumber, type Student } from './academy.ts';
import type { Browser, Reply, Send } from './http.ts';

const ARRIVING_MS = 20_000;
const BELL_AT_MS = 45_000;
const SUBMITTING_MS = 10_000;
const SAVE_EVERY_MS = 5_000;
const CLOCK_EVERY_MS = 10_000;
const TEACHER_EVERY_MS = 3_000;
const TYPED_PER_SAVE = 10;

export interface Timing {
  kind: 'start' | 'save' | 'clock' | 'submit' | 'progress';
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

export async function sitExam(academy: Academy) {
  const { students, teacher, questionId } = academy;
  const exam = await academy.assign();
  const timings: Timing[] = [];
  const handedIn: HandedIn[] = [];
  const opened = performance.now();

  async function sendAt(
    due: number,
    kind: Timing['kind'],
    browser: Browser,
    ...args: Parameters<Send>
  ): Promise<Reply> {
    await sleep(Math.max(0, opened + due - performance.now()));
    const reply = await browser.send(...args);
    const error = reply.status === 200 ? null : `${kind}: ${reply.status} ${reply.text}`;
    timings.push({ kind, ms: performance.now() - opened - due, afterBell: due >= BELL_AT_MS, error });
    return reply;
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
    const answers = [{ question_id: questionId, content: essay }];
    const { status, text } = await sendAt(submits, 'submit', student, 'POST', `${exam}/submit`, { answers });
    if (status === 200) handedIn.push({ reviewId: JSON.parse(text).answers[0].review_id, essay });
  }

  const watching = every(TEACHER_EVERY_MS, 0, BELL_AT_MS + SUBMITTING_MS).map((due) =>
    sendAt(due, 'progress', teacher, 'GET', `${exam}/progress`),
  );
  await Promise.all([...students.map(write), ...watching]);
  return { timings, handedIn, bellAt: opened + BELL_AT_MS };
}
