import { and, eq } from 'drizzle-orm';
import { assignPaper } from '../../exams/assign.ts';
import { type AttemptKey, lockAttempt } from '../../exams/attempt-queries.ts';
import { saveDraft } from '../../exams/drafts.ts';
import { openPractice } from '../../exams/personal.ts';
import { submitAttempt } from '../../exams/submit.ts';
import { markByRulesAlone } from '../../marking/worker.ts';
import { questionsOfPaper } from '../../papers/queries.ts';
import { saveAcademy } from '../../people/academy.ts';
import { generatePassword, hashPassword } from '../../people/passwords.ts';
import { isStaffRow } from '../../people/policy.ts';
import type { Context } from '../../platform/context.ts';
import { users } from '../../platform/db/schema/accounts.ts';
import { questions } from '../../platform/db/schema/papers.ts';
import { answers, reviews, runs } from '../../platform/db/schema/submissions.ts';
import { theRow } from '../../platform/db/sql.ts';
import type { Actor } from '../../platform/sessions.ts';
import { saveReview } from '../../reviewing/save.ts';
import type { FirstLogin } from '../setup/first-start.ts';
import { addSamplePapers } from '../setup/sample-papers.ts';
import { playAfterResults } from './after-results.ts';
import { correctionOf } from './corrections.ts';
import { organise } from './organisation.ts';
import { readSampleAnswer } from './sample-answers.ts';
import {
  ACADEMY,
  classOf,
  DEMO_STUDENT,
  HOMEWORK,
  NEWCOMER,
  OPENED_DAYS_AGO,
  type PaperName,
  type Piece,
  PRACTICE,
  STUDENTS,
  type StudentName,
} from './story.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_TO_REVIEW = 2;

/** Its `db` is the one transaction of the whole filling. */
interface Academy extends Context {
  teacher: Actor;
  paperIds: Record<PaperName, number>;
  studentIds: Record<StudentName, number>;
}

function earlier(ctx: Context, days: number): Context {
  const then = new Date(ctx.now().getTime() - days * DAY_MS);
  return { ...ctx, now: () => then };
}

async function addStudents({ db, now }: Context, { username, password }: { username: string; password: string }) {
  const login = { username, passwordHash: await hashPassword(password) };
  const rows = await db
    .insert(users)
    .values(
      STUDENTS.map((name, index) => ({
        role: 'student' as const,
        name,
        identityNumber: `DEMO-0${index + 1}`,
        className: classOf(name),
        // With no password, until a teacher resets it.
        username: name === NEWCOMER ? null : `demo${index + 1}`,
        createdAt: now(),
        ...(name === DEMO_STUDENT && login),
      })),
    )
    .returning();
  return Object.fromEntries(rows.map(({ name, id }) => [name, id])) as Academy['studentIds'];
}

async function writtenAnswers({ db, paperIds }: Academy, paper: PaperName, piece: Piece) {
  const written = [];
  for (const [index, answer] of piece.answers.entries()) {
    const isQuestion = and(eq(questions.paperId, paperIds[paper]), eq(questions.number, index + 1));
    const { id } = theRow(await db.select({ id: questions.id }).from(questions).where(isQuestion));
    const sample = await readSampleAnswer(paper, index + 1, answer);
    written.push({ question_id: id, content: sample.text, sample });
  }
  return written;
}

const firstHalf = (text: string) => text.slice(0, text.indexOf('.', text.length / 2) + 1);

async function carryOut(academy: Academy, assessmentId: number, paper: PaperName, piece: Piece): Promise<void> {
  const { db, teacher } = academy;
  const ctx = earlier(academy, piece.daysAgo);
  const key: AttemptKey = { assessmentId, studentId: academy.studentIds[piece.student] };
  const written = await writtenAnswers(academy, paper, piece);
  for (const { question_id, content } of written) {
    await saveDraft(earlier(ctx, 1 / 24), key, { question_id, content: firstHalf(content), version: 0 });
  }
  if (piece.state === 'draft') return;

  const submissionId = await submitAttempt(ctx, db, await lockAttempt(db, key), {
    answers: written,
    enteredByName: null,
  });
  for (const answer of written) {
    const { answerId, runId } = theRow(
      await db
        .select({ answerId: answers.id, runId: runs.id })
        .from(answers)
        .innerJoin(runs, eq(runs.answerId, answers.id))
        .where(and(eq(answers.submissionId, submissionId), eq(answers.questionId, answer.question_id))),
    );
    // Marked here, so that the teacher has it to approve. Its queued job then finds the run finished.
    await markByRulesAlone(ctx, runId);
    if (piece.state === 'waiting') continue;
    const { evaluation } = theRow(await db.select().from(runs).where(eq(runs.id, runId)));
    await saveReview(earlier(ctx, -DAYS_TO_REVIEW), teacher, eq(reviews.answerId, answerId), {
      status: 'approved',
      ...(piece.state === 'corrected' && evaluation && { decisions: correctionOf(answer.sample, evaluation) }),
    });
  }
}

/** In order of time, since lists sort by id and an open assignment forbids a practice. */
async function playStory(academy: Academy): Promise<void> {
  const { db, paperIds, studentIds } = academy;
  const events = HOMEWORK.map(
    ({ title, description, paper, daysAgo, dueInDays, questions: numbers, students, pieces }) => ({
      daysAgo,
      paper,
      pieces,
      open: async (ctx: Context) =>
        assignPaper(ctx, {
          title,
          description,
          paperId: paperIds[paper],
          questionIds:
            numbers &&
            (await questionsOfPaper(db, paperIds[paper]))
              .filter(({ number }) => numbers.includes(number))
              .map(({ id }) => id),
          studentIds: students.map((name) => studentIds[name]),
          settings: {
            duration_minutes: null,
            due_at: dueInDays ? earlier(academy, -dueInDays).now().toISOString() : undefined,
          },
        }),
    }),
  );
  const { paper, piece } = PRACTICE;
  events.push({
    daysAgo: piece.daysAgo + 1 / 24,
    paper,
    pieces: [piece],
    open: (ctx) =>
      openPractice(ctx, db, { studentId: studentIds[piece.student], paperId: paperIds[paper] }, { untimed: true }),
  });
  for (const event of events.sort((a, b) => b.daysAgo - a.daysAgo)) {
    const assessmentId = await event.open(earlier(academy, event.daysAgo));
    for (const piece of event.pieces) await carryOut(academy, assessmentId, event.paper, piece);
  }
  await playAfterResults(academy, academy.teacher, studentIds);
  await organise(academy, academy.teacher.name, studentIds);
}

/** Fills a database that has its first teacher and no samples, all or nothing. Gives the one student's login. */
export function fillDemo(outer: Context, password = generatePassword()): Promise<FirstLogin> {
  return outer.db.transaction(async (db) => {
    const ctx = { ...outer, db };
    const opening = earlier(ctx, OPENED_DAYS_AGO);
    const login = { username: 'student', password };
    await saveAcademy(db, ACADEMY);
    await playStory({
      ...ctx,
      teacher: theRow(await db.select().from(users).where(isStaffRow).orderBy(users.id)),
      paperIds: await addSamplePapers(db, opening.now()),
      studentIds: await addStudents(opening, login),
    });
    return { label: '학생', ...login };
  });
}
