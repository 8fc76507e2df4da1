// Times the search for copied answers in a class of 1,000, and the longest that it keeps the server from other work:
//   npx tsx bench/overlaps.ts
// Starts its own server on loopback, on PostgreSQL if NONSUL_TEST_DATABASE_URL is set and else on the embedded database.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { readConfig } from '../src/server/platform/config.ts';
import { startServer } from '../src/server/start.ts';
import { logIn, must, PASSWORD } from '../tests/support/client.ts';
import { postgresUrl } from '../tests/support/machine.ts';
import { sample } from '../tests/support/samples.ts';
import { report } from './report.ts';
import { withStorage } from './storage.ts';

const STUDENTS = 1_000;
const COPIERS = 50;
const CHARACTERS = 1_000;
const COPIED_CHARACTERS = 200;
const MOST_MS = 10_000;
const LONGEST_STALL_MS = 500;

const [question] = JSON.parse(sample('papers/compare.json')).questions;
const WORDS = sample('answers/compare-1.jsonl')
  .trim()
  .split('\n')
  .flatMap((line) => JSON.parse(line).text.split(/\s+/));

/** Everyone quotes the same passage, and goes on in words drawn from the sample answers in an order of their own. */
function essay(number: number): string {
  let text = question.passages[0].content.slice(0, COPIED_CHARACTERS);
  for (let state = number + 1; text.length < CHARACTERS; ) {
    state = (state * 48_271) % 2_147_483_647;
    text += ` ${WORDS[state % WORDS.length]}`;
  }
  return text;
}

const sourceOf = (number: number) => STUDENTS - 1 - number;
const withCopiers = (number: number) =>
  number < COPIERS ? `${essay(number)} ${essay(sourceOf(number)).slice(-COPIED_CHARACTERS)}` : essay(number);

async function measure(url: string): Promise<boolean> {
  const teacher = await logIn(url);
  const paper = await must(teacher.post('/exam-papers', { university_id: 1, title: '모의 논술', year: 2026 }));
  // No judge marks it, so that marking is not measured too.
  const { id: question_id } = await must(
    teacher.post('/questions', { ...question, examPaperId: paper.id, teacherOnly: true }),
  );
  const student_ids = [];
  for (let number = 0; number < STUDENTS; number++) {
    student_ids.push((await must(teacher.post('/users', { name: String(number), identity_number: `n${number}` }))).id);
  }

  async function search(textOf: (number: number) => string) {
    const { id } = await must(teacher.post('/assessments', { title: '평가', exam_paper_id: paper.id, student_ids }));
    for (const [number, student_id] of student_ids.entries()) {
      await must(
        teacher.post(`/assessments/${id}/submit`, { student_id, answers: [{ question_id, content: textOf(number) }] }),
      );
    }
    const delay = monitorEventLoopDelay({ resolution: 5 });
    delay.enable();
    const start = performance.now();
    const found = await must(teacher.get(`/assessments/${id}/overlaps`));
    const [ms, stall] = [performance.now() - start, delay.max / 1e6].map(Math.round);
    delay.disable();
    return { ...found, time: `${ms} ms, longest stall ${stall} ms`, isQuick: ms < MOST_MS && stall < LONGEST_STALL_MS };
  }

  const mixed = await search(withCopiers);
  const planted = mixed.items.filter(
    ({ answer, other }) => sourceOf(+answer.student_name) === +other.student_name,
  ).length;
  const alike = await search(() => essay(0));
  return [
    report(`${mixed.answer_count} answers, ${COPIERS} of them part copied: ${mixed.time}`, mixed.isQuick),
    report(
      `found ${planted} of the planted pairs and ${mixed.total - planted} others`,
      planted === COPIERS && mixed.total === planted,
    ),
    report(`${alike.answer_count} answers, all alike: ${alike.time}`, alike.isQuick),
  ].every(Boolean);
}

const SETTINGS = { PORT: '0', NONSUL_JUDGE: 'rules', NONSUL_SAMPLES: 'false', NONSUL_DAILY_BACKUP: 'false' };
const holds = await withStorage(postgresUrl, async (storage) => {
  const server = await startServer(
    readConfig({ ...SETTINGS, ...storage, NONSUL_ADMIN_PASSWORD: PASSWORD, NONSUL_LOG_LEVEL: 'error' }),
  );
  return measure(server.url).finally(() => server.close());
});
if (!holds) process.exitCode = 1;
