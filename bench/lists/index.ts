// Times every list, search, dashboard and report at 10,000 and at 100,000 answers, and counts its SQL statements.
// Starts its own servers on loopback, on databases that it creates and drops. They take about 1 GB of disk.
import { withAcademy } from './academy.ts';
import { CASES, routesWithoutCase } from './cases.ts';
import { compare } from './measure.ts';

/** `databaseUrl` is of a PostgreSQL user who may create databases; undefined is for the embedded database. */
export async function benchLists(databaseUrl: string | undefined): Promise<boolean> {
  const unmeasured = routesWithoutCase();
  if (unmeasured.length > 0) {
    console.log(`No case in bench/lists/cases.ts for: ${unmeasured.join(', ')}`);
    return false;
  }
  console.log(
    `Lists on ${databaseUrl ? 'PostgreSQL' : 'the embedded database'}: medians, as teacher (t) and student (s)`,
  );
  return withAcademy(10_000, databaseUrl, (small) =>
    withAcademy(100_000, databaseUrl, (large) => compare(CASES, small, large)),
  );
}
