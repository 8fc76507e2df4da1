// The reader's time per answer against the bare model's on the same pairs, with its load time and peak memory:
//   npx tsx bench/reader.ts [--answers 6]
// It uses the model that `nonsul fetch-model` fetched. Run it on a quiet machine with 4 GB free: two copies are loaded.
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createReaderJudge, markAnswer, type Pair, rulesJudge } from '../src/marking/index.ts';
import { createReader, printProgress, readReaderSettings } from '../src/server/marking/reader/index.ts';
import { loadModel } from '../src/server/marking/reader/inference.ts';
import { sampleQuestion } from '../tests/support/reader.ts';

const MOST_RATIO = 1.2;
const WARM_UP = { premise: '비가 와서 길이 젖었다.', hypothesis: '길이 말라 있다.' };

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

const { values } = parseArgs({ options: { answers: { type: 'string', default: '6' } } });
const papers = ['apply', 'classify', 'compare'].map(sampleQuestion);
const cases = ['strong', 'misread', 'good', 'partial']
  .flatMap((kind) => papers.map(({ question, answers }) => ({ question, ...answers.find((row) => row.kind === kind) })))
  .slice(0, Number(values.answers));

const settings = readReaderSettings(process.env);
const reader = createReader(settings, { onStatus: printProgress(process.stderr) });
await reader.prepare();
const loadSeconds = await seconds(() => reader.entail([WARM_UP]));
const readBare = await loadModel(settings.folder, settings.threads);
await readBare(WARM_UP);
// The Korean analyser loads once in a server's life, so it is no part of an answer's time.
await markAnswer(rulesJudge, { question: cases[0].question, answer: cases[0].text });

const total = { reader: 0, bare: 0 };
console.log('answer\tcharacters\tpairs\treader s\tbare s');
for (const { id, question, text } of cases) {
  const asked: Pair[] = [];
  const judge = createReaderJudge((pairs, signal) => {
    asked.push(...pairs);
    return reader.entail(pairs, signal);
  });
  const whole = await seconds(() => markAnswer(judge, { question, answer: text }));
  const bare = await seconds(async () => {
    for (const pair of asked) await readBare(pair);
  });
  total.reader += whole;
  total.bare += bare;
  console.log([id, text.length, asked.length, whole.toFixed(2), bare.toFixed(2)].join('\t'));
}

const ratio = total.reader / total.bare;
console.log(`Threads: ${settings.threads}. Start, load and first pair: ${loadSeconds.toFixed(1)} s`);
console.log(`Peak memory of the reader's process: ${peakMemory(reader.processId())}`);
console.log(
  `Per answer: ${(total.reader / cases.length).toFixed(2)} s, ${ratio.toFixed(2)} times the bare model's; limit ${MOST_RATIO}`,
);
await reader.close();
if (!(ratio <= MOST_RATIO)) process.exitCode = 1;
