// Times the first feedback: from sending a submission until its student can read the rules' evaluation.
//   npm run build && npx tsx bench/feedback.ts [--answers 30]
// Starts its own `nonsul serve` on loopback, on a new embedded database. The judge is the rules, unless
// NONSUL_JUDGE=reader asks for the reader's backlog to grow behind them.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { addUser, logIn, must, PASSWORD } from '../tests/support/client.ts';
import { serveNonsul } from '../tests/support/process.ts';
import { sample } from '../tests/support/samples.ts';
import { percentile } from './report.ts';
import { withStorage } from './storage.ts';

const PROMISED_MS = 3000;
const GIVE_UP_MS = 30_000;
const POLL_MS = 20;

const count = Number(parseArgs({ options: { answers: { type: 'string', default: '30' } } }).values.answers);
if (!Number.isInteger(count) || count < 1 || count > 1000) {
  console.error('--answers takes a whole number from 1 to 1000.');
  process.exit(2);
}

const [question] = JSON.parse(sample('papers/compare.json')).questions;
const texts: string[] = sample('answers/compare-1.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).text);

async function measure(url: string): Promise<number[]> {
  const teacher = await logIn(url);
  const student = await addUser(url, teacher);
  const paper = await must(teacher.post('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 }));
  const { id: question_id } = await must(teacher.post('/questions', { ...question, examPaperId: paper.id }));
  const assignment = {
    title: '평가',
    exam_paper_id: paper.id,
    student_ids: [student.id],
    settings: { result_release: 'immediate' },
  };

  const times: number[] = [];
  for (let index = 0; index < count; index++) {
    const { id } = await must(teacher.post('/assessments', assignment));
    const start = performance.now();
    const answers = [{ question_id, content: texts[index % texts.length] }];
    const submission = await must(student.post(`/assessments/${id}/submit`, { answers }));
    while (!(await must(student.get(`/reviews/${submission.answers[0].review_id}`))).ai_evaluation) {
      if (performance.now() - start > GIVE_UP_MS) throw new Error(`No feedback in ${GIVE_UP_MS} ms.`);
      await sleep(POLL_MS);
    }
    times.push(performance.now() - start);
  }
  return times;
}

const { NONSUL_JUDGE = 'rules', NONSUL_MODEL_DIR = '' } = process.env;
const settings = { NONSUL_JUDGE, NONSUL_MODEL_DIR, NONSUL_ADMIN_PASSWORD: PASSWORD, NONSUL_SAMPLES: 'false' };
const times = await withStorage(undefined, async (storage) => {
  const server = await serveNonsul({ ...settings, ...storage }, ['--port', '0']);
  return measure(server.url).finally(() => server.stop());
});

const percentileMs = (percent: number) => Math.round(percentile(times, percent));
console.log(`${count} answers, one at a time, standing judge ${NONSUL_JUDGE}; limit ${PROMISED_MS} ms`);
console.log(
  `first ${Math.round(times[0])} ms, p50 ${percentileMs(50)} ms, p95 ${percentileMs(95)} ms, slowest ${percentileMs(100)} ms`,
);
if (percentileMs(100) > PROMISED_MS) process.exitCode = 1;
