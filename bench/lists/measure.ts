import { percentile } from '../report.ts';
import type { Academy } from './academy.ts';
import { type Case, nameOf } from './cases.ts';
import { countStatements } from './statements.ts';

const MOST_RATIO = 2;
/** A reply this quick feels immediate, however it has grown. */
const IMMEDIATE_MS = 100;
const WARM_UPS = 2;
const ROUNDS = { least: 7, most: 41 };
const MS_PER_CASE = 800;

/** The academies take turns, and take turns at going first, so that noise and warm caches fall on both alike. */
async function measure(one: Case, academies: Academy[]) {
  const sides = academies.map((request) => ({
    request,
    times: [] as number[],
    statements: new Set<number>(),
    rows: 0,
  }));
  const ends = performance.now() + MS_PER_CASE;
  for (let round = -WARM_UPS; round < ROUNDS.least || (round < ROUNDS.most && performance.now() < ends); round++) {
    for (const side of round % 2 ? sides.toReversed() : sides) {
      const { result, statements } = await countStatements(() => side.request(one));
      side.statements.add(statements);
      if (round >= 0) side.times.push(result.ms);
      else if (one.everyRow) side.rows = JSON.parse(result.body.toString()).items.length;
    }
  }
  return sides.map(({ times, statements, rows }) => ({ ms: percentile(times, 50), statements: [...statements], rows }));
}

const line = (...[name, ...cells]: string[]) => `${cells.map((cell) => cell.padStart(8)).join('')}  ${name}`;

/** Prints a line for each case. Gives whether all of them hold. */
export async function compare(cases: Case[], small: Academy, large: Academy) {
  console.log(line('role, route and query', '10k ms', '100k ms', 'ratio', 'SQL'));
  let missed = 0;
  for (const one of cases) {
    const [before, after] = await measure(one, [small, large]);
    const ratio = after.ms / before.ms / (one.everyRow ? after.rows / before.rows : 1);
    const statements = new Set([...before.statements, ...after.statements]);
    const holds = (ratio <= MOST_RATIO || after.ms <= IMMEDIATE_MS) && statements.size === 1;
    if (!holds) missed += 1;
    const note = `${one.everyRow ? ` (ratio per row: ${before.rows} and ${after.rows} rows)` : ''}${holds ? '' : '  MISSED'}`;
    console.log(
      line(nameOf(one) + note, before.ms.toFixed(1), after.ms.toFixed(1), ratio.toFixed(2), [...statements].join('/')),
    );
  }
  console.log(
    `${cases.length - missed} of ${cases.length} take at most ${MOST_RATIO} times as long or ${IMMEDIATE_MS} ms, in as many statements.`,
  );
  return missed === 0;
}
