import { beforeAll, describe, expect, test } from 'vitest';
import { monthPeriod } from '../../src/contract/calls/parents.ts';
import { fillDemo } from '../../src/server/operations/demo/fill.ts';
import { appForThisFile } from '../support/app.ts';
import { must, PASSWORD } from '../support/client.ts';

const itemsOf = async (client, path) => (await must(client.get(path))).items;

describe('the demo academy', () => {
  const app = appForThisFile();
  beforeAll(() => fillDemo(app.ctx, PASSWORD));

  test('has answers of varied quality over some weeks, marked by the rules, in each state of review', async () => {
    expect(await itemsOf(app.teacher, '/users?role=student')).toHaveLength(8);
    const reviews = await itemsOf(app.teacher, '/reviews');
    for (const { marking } of reviews) expect(marking).toMatchObject({ state: 'done', judge: 'rules' });
    expect(new Set(reviews.map(({ ai_evaluation }) => ai_evaluation.total_score)).size).toBeGreaterThan(5);
    const states = reviews.map(({ status, teacher_review }) => `${status}${teacher_review ? ', corrected' : ''}`);
    expect(new Set(states)).toEqual(new Set(['pending_review', 'approved', 'approved, corrected']));
    const { teacher_review } = await must(
      app.teacher.get(`/reviews/${reviews.find((review) => review.teacher_review).id}`),
    );
    expect(teacher_review.ticks.length).toBeGreaterThan(2);

    const times = (await itemsOf(app.teacher, '/submissions')).map(({ submitted_at }) => Date.parse(submitted_at));
    expect(times).toEqual(times.toSorted((a, b) => b - a));
    expect(times[0]).toBeLessThan(Date.now());
    expect(times[0] - times.at(-1)).toBeGreaterThan(21 * 24 * 60 * 60 * 1000);
  });

  test('has an unread reply, a question that waits, a copied answer and a note to the parents', async () => {
    const student = await app.logIn('student');
    const [{ answers }] = await itemsOf(student, '/results/unread');
    expect(answers).toMatchObject([{ news: 'reply' }]);
    expect(await itemsOf(app.teacher, '/inquiries')).toMatchObject([{ student_name: '최민준' }]);
    const [third] = await itemsOf(app.teacher, '/assessments?search=3회차');
    const [{ answer, other }] = await itemsOf(app.teacher, `/assessments/${third.id}/overlaps`);
    expect([answer.student_name, other.student_name]).toEqual(['강시우', '최민준']);
    const query = new URLSearchParams({ ...monthPeriod(0), student_id: student.id });
    expect((await itemsOf(app.teacher, `/parent-reports?${query}`))[0].report.note).toContain('하늘이');
  });

  test('gives its student work to start, a draft to continue, results, and a paper to practise', async () => {
    const student = await app.logIn('student');
    const pending = await itemsOf(student, '/assessments?status=pending');
    expect(pending.map(({ started_at }) => started_at !== null)).toEqual([false, true]);
    const { drafts } = await must(student.get(`/assessments/${pending[1].id}/take`));
    expect(drafts[0].content.length).toBeGreaterThan(100);

    const submissions = await itemsOf(student, '/submissions');
    expect(submissions.map(({ is_practice }) => is_practice)).toEqual([false, true, false]);
    for (const { total_score } of submissions) expect(total_score).toBeGreaterThan(0);
    expect((await itemsOf(student, '/exam-papers')).map((paper) => paper.practice_blocked)).toContain(null);
  });
});
