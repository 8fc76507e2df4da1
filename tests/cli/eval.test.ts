import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { appForThisFile } from '../support/app.ts';
import { approve, submitMarked } from '../support/marked-answers.ts';
import { runNonsul } from '../support/process.ts';

const evaluate = (args: string[], env = {}) => runNonsul(['eval', '--judge', 'rules', ...args], env);

test('the shipped set gives each figure with an interval and a baseline, and says who labelled it', async () => {
  const report = JSON.parse((await evaluate(['--json'])).stdout);
  expect(report).toMatchObject({ judge: { kind: 'rules' }, questions: 5, answers: 35, failures: 0 });
  expect(report.note).toContain('언어 모델');
  for (const figures of [report.agreement, report.length_baseline]) {
    expect(Object.keys(figures)).toEqual(['spearman', 'kappa', 'mean_error', 'bias']);
    for (const { value, low, high } of Object.values(figures)) expect(low < value && value < high).toBe(true);
  }
});

describe('a folder', () => {
  const folder = mkdtempSync(join(tmpdir(), 'nonsul-eval-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  for (const part of ['questions', 'answers']) mkdirSync(join(folder, part));
  writeFileSync(join(folder, 'questions/a.json'), JSON.stringify({ title: '교복', instruction: '견해를 쓰시오.' }));
  writeFileSync(join(folder, 'answers/a.jsonl'), JSON.stringify({ id: 1, text: '', scores: [20, 40] }));

  test('is measured against the mean of its scores', async () => {
    const { stdout } = await evaluate([folder, '--scale', '100']);
    expect(stdout).toContain('채점기 -30.0 [-30.0, -30.0]');
    expect(stdout).toContain('답안이 적어 잴 수 없음');
  });

  test('with scores beyond the scale is refused by line', async () => {
    const { status, stderr } = await evaluate([folder]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/a\.jsonl 1번째 줄.*--scale/);
  });
});

describe("an academy's reviews", () => {
  const app = appForThisFile();

  test('count once approved, with the caution about prefilled scores', async () => {
    const student = await app.addStudent();
    const { review } = await submitMarked(app.teacher, student);
    await submitMarked(app.teacher, student);
    await approve(app.teacher, review, 50);
    const { dataDir, databaseUrl } = app.ctx.config;
    await app.restart({}, async () => {
      const { stdout } = await evaluate(['--approved', '--data-dir', dataDir, '--json'], { DATABASE_URL: databaseUrl });
      const report = JSON.parse(stdout);
      expect(report.answers).toBe(1);
      expect(report.agreement.bias.value).toBeCloseTo(review.ai_evaluation.total_score - 50);
      expect(report.note).toContain('미리 채워진');
    });
  });
});
