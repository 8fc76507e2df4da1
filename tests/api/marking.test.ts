import { eq, sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { queueMarking } from '../../src/server/marking/runs.ts';
import { reviews, runs } from '../../src/server/platform/db/schema/submissions.ts';
import { ESSAY, setUpCoursework } from '../support/coursework.ts';
import { WAIT_MS } from '../support/machine.ts';
import { ESSAY_QUESTION, handIn } from '../support/question-kinds.ts';

const course = setUpCoursework();
const { app } = course;

const submitted = async () => (await course.exam()).marked();

async function jobsFinished() {
  const unfinished = sql`select id from pgboss.job where name = 'mark-rules' and state <> 'completed'`;
  await vi.waitFor(async () => expect((await app.ctx.db.execute(unfinished)).rows).toEqual([]), { timeout: WAIT_MS });
}

test('a submitted answer is marked once, with nobody asking', async () => {
  const review = await submitted();
  expect(review).toMatchObject({ status: 'pending_review', runs: [{ id: review.evaluation_id }] });
  expect(review.ai_evaluation.total_score).toBeGreaterThan(0);
});

test('an answer to an outsize question lets a later answer go first', async () => {
  const passages = [...'가나다라마'].map((key) => ({ key, content: '자유는 소중하다. '.repeat(2500) }));
  const outsize = await (await handIn(course, { ...ESSAY_QUESTION, passages }, ESSAY)).settled();
  const usual = await submitted();
  await app.ctx.db.transaction((tx) => queueMarking(app.ctx, tx, [outsize.answer_id, usual.answer_id]));
  const finishedAt = async ({ id }) => (await course.marked(id)).ai_evaluation.evaluated_at;
  expect((await finishedAt(usual)) < (await finishedAt(outsize))).toBe(true);
});

test('the longest answer, of one letter repeated, is no failure', async () => {
  const { marking } = await (await handIn(course, ESSAY_QUESTION, '가'.repeat(20_000))).settled();
  expect(['done', 'skipped']).toContain(marking.state);
});

test('a job delivered twice changes nothing', async () => {
  const { id, evaluation_id: runId } = await submitted();
  const stored = async () => [await app.ctx.db.select().from(runs).where(eq(runs.id, runId)), await course.marked(id)];
  const before = await stored();
  await app.ctx.db.transaction((tx) => app.ctx.jobs.enqueue(tx, 'mark-rules', { runId, turn: 0 }));
  await jobsFinished();
  expect(await stored()).toEqual(before);
});

test('runs that a stopped server left queued or running are finished after a restart', async () => {
  const left = { queued: await submitted(), running: await submitted() };
  await jobsFinished();
  // No job will come for these, so the restart cannot pass by waiting for a missed heartbeat.
  for (const [state, { id, evaluation_id }] of Object.entries(left)) {
    await app.ctx.db.update(reviews).set({ latestDoneRunId: null }).where(eq(reviews.id, id));
    const unfinished = { state, evaluation: null, totalScore: null, finishedAt: null };
    await app.ctx.db.update(runs).set(unfinished).where(eq(runs.id, evaluation_id));
    expect((await course.teacher.get(`/reviews/${id}`)).body.marking.state).toBe(state);
  }

  await app.restart();
  for (const { id, evaluation_id, final_score } of Object.values(left)) {
    expect(await course.marked(id)).toMatchObject({ final_score, runs: [{ id: evaluation_id }] });
  }
});

test('a run that another worker queued for a judge who no longer stands goes to the one who does', async () => {
  const { id, answer_id } = await submitted();
  await app.ctx.db.transaction((tx) => queueMarking(app.ctx, tx, [answer_id], { judge: 'llm' }));
  const done = { judge: 'rules', state: 'done' };
  await expect.poll(async () => (await course.teacher.get(`/reviews/${id}`)).body.runs).toMatchObject([done, done]);
});
