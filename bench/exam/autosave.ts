// Autosaves a second, against a bare route on the same database. The two take turns, so that noise meets both.
import { percentile, report } from '../report.ts';
import { essayNumber, openAcademy } from './academy.ts';
import { withBareServer } from './bare-server.ts';
import { type Browser, openBrowser } from './http.ts';

const CONNECTIONS = 32;
const ROUNDS = 5;
const ROUND_MS = 3000;
const LEAST_RATIO = 0.5;
const ENDINGS = ['가', '가나', '가나다', '가나'];

/** Someone typing at the end of an essay, who saves again as soon as the last save is answered. */
function typist(browser: Browser, path: string, number: number) {
  const essay = essayNumber(number);
  let version = 0;
  return async () => {
    const content = `${essay} ${ENDINGS[version % ENDINGS.length]}`;
    ({ version } = await browser.must('PUT', path, { content, version }));
  };
}

async function savesPerSecond(typists: (() => Promise<void>)[]): Promise<number> {
  const start = performance.now();
  let saves = 0;
  await Promise.all(
    typists.map(async (save) => {
      for (; performance.now() - start < ROUND_MS; saves++) await save();
    }),
  );
  return (saves * 1000) / (performance.now() - start);
}

export const benchAutosave = (env: object) => withBareServer(env, (bareUrl) => compareSaves(env, bareUrl));

async function compareSaves(env: object, bareUrl: string): Promise<boolean> {
  const academy = await openAcademy({ ...env, NONSUL_JUDGE: 'rules' });
  try {
    await academy.enrol(CONNECTIONS);
    const draft = `${await academy.assign()}/drafts/${academy.questionId}`;
    const ours = academy.students.map((student, number) => typist(student, draft, number));
    const theirs = ours.map((_, number) => typist(openBrowser(bareUrl), `/drafts/${number}`, number));

    const rounds = [];
    for (let round = 0; round <= ROUNDS; round++) {
      rounds.push({ ours: await savesPerSecond(ours), bare: await savesPerSecond(theirs) });
    }
    // The first round warms both up.
    const measured = rounds.slice(1);
    const median = (value: (round: (typeof measured)[number]) => number) => percentile(measured.map(value), 50);
    const ratio = median((round) => round.ours / round.bare);
    return report(
      `autosave: ${median((round) => round.ours).toFixed(0)}/s, bare route ${median((round) => round.bare).toFixed(0)}/s, ratio ${ratio.toFixed(2)}`,
      ratio >= LEAST_RATIO,
    );
  } finally {
    await academy.close();
  }
}
