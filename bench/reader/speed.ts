// The reader's time for an answer of 800 characters with eight key points, its load time and its peak memory:
//   npx tsx bench/reader/speed.ts
// It uses the model that `nonsul fetch-model` fetched. Run it on a quiet machine.
import { existsSync, readFileSync } from 'node:fs';
import { createReaderJudge, markAnswer } from '../../src/marking/index.ts';
import { createReader, printProgress, readReaderSettings } from '../../src/server/marking/reader/index.ts';
import { packagePath } from '../../src/server/platform/package.ts';
import { readClasses } from './labelled-sets.ts';

const [CHARACTERS, POINTS, MOST_SECONDS] = [800, 8, 12];

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

function peakMemory(pid: number | undefined): string {
  const path = `/proc/${pid}/status`;
  const kibibytes = existsSync(path) && readFileSync(path, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1];
  return kibibytes ? `${Math.round((Number(kibibytes) * 1024) / 1e6)} MB` : 'not measured on this system';
}

const settings = readReaderSettings(process.env);
const reader = createReader(settings, { onStatus: printProgress(process.stderr) });
await reader.prepare();
const loadSeconds = await seconds(() => reader.read({ kind: 'claims', essay: '비가 온다.', claims: ['날이 궂다.'] }));

/** A question's first answer also has its key points read, which the rest of the class shares. */
const firstTimes: number[] = [];
const times: number[] = [];
for (const { question, answers } of readClasses(packagePath('assets', 'samples')).slice(0, 3)) {
  // The samples' answers are shorter, so several are joined.
  const honest = answers.filter(({ kind }) => kind !== 'stitched');
  const answer = honest
    .map(({ text }) => text)
    .join('\n')
    .slice(0, CHARACTERS);
  const { keyPoints: own } = question.rubric;
  const keyPoints = Array.from({ length: POINTS }, (_, at) => ({ ...own[at % own.length], id: `p${at}` }));
  const request = { question: { ...question, rubric: { ...question.rubric, keyPoints } }, answer };
  const mark = () => markAnswer(createReaderJudge(reader.read), request);
  firstTimes.push(await seconds(mark));
  times.push(await seconds(mark));
}

console.log(`Threads: ${settings.threads}. Start, load and first reading: ${loadSeconds.toFixed(1)} s`);
console.log(`Peak memory of the reader's process: ${peakMemory(reader.processId())}`);
const listed = (some: number[]) => some.map((time) => time.toFixed(1)).join(', ');
console.log(`Seconds for a question's first answer: ${listed(firstTimes)}`);
console.log(`Seconds for each later answer: ${listed(times)}; limit ${MOST_SECONDS}`);
await reader.close();
if (Math.max(...times) > MOST_SECONDS) process.exitCode = 1;
