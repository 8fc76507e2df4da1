// The exam-day benchmarks, on PostgreSQL and on the embedded database.
//   npm run bench -- [autosave] [submits] [bell] [uploads] [lists] [--on postgres|embedded] [--students 1000] [--bells 3]
// NONSUL_TEST_DATABASE_URL names a PostgreSQL user who may create databases, and NONSUL_TEST_MODEL_DIR the reader's
// model. Load goes only to servers that this starts on loopback. It fails if a target is missed on PostgreSQL.
import { Command, InvalidArgumentError, Option } from 'commander';
import { modelDir, postgresUrl } from '../tests/support/machine.ts';
import { benchAutosave } from './exam/autosave.ts';
import { benchBell, benchSubmits } from './exam/bell.ts';
import { benchUploads } from './exam/uploads.ts';
import { benchLists } from './lists/index.ts';
import { withStorage } from './storage.ts';

const upTo = (most: number) => (text: string) => {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
};

const command = new Command('npm run bench --')
  .argument('[benchmarks...]', 'autosave, submits, bell, uploads or lists (default: all)')
  .addOption(new Option('--on <database>', 'one database alone').choices(['postgres', 'embedded']))
  .option('--students <count>', 'in each exam', upTo(5000), 1000)
  .option('--bells <count>', 'exams in a row', upTo(10), 3)
  .parse();
const { on, students, bells } = command.opts();

const BENCHMARKS: Record<string, (adminUrl: string | undefined) => Promise<boolean>> = {
  autosave: (adminUrl) => withStorage(adminUrl, benchAutosave),
  submits: (adminUrl) => withStorage(adminUrl, (env) => benchSubmits(env, students)),
  bell: (adminUrl) => withStorage(adminUrl, (env) => benchBell(env, { students, bells, modelDir })),
  uploads: (adminUrl) => withStorage(adminUrl, benchUploads),
  lists: benchLists,
};

const chosen = (command.args.length > 0 ? command.args : Object.keys(BENCHMARKS)).map(
  (name) => BENCHMARKS[name] ?? command.error(`There is no benchmark named ${name}.`),
);

if (!modelDir) console.log('NONSUL_TEST_MODEL_DIR is not set, so the bell is rung without the reader.');
if (on !== 'embedded') {
  console.log(`\nPostgreSQL${postgresUrl ? '' : ' is not measured: set NONSUL_TEST_DATABASE_URL.'}`);
  for (const run of postgresUrl ? chosen : []) if (!(await run(postgresUrl))) process.exitCode = 1;
}
if (on !== 'postgres') {
  console.log('\nThe embedded database, against the same targets, which do not bind it');
  for (const run of chosen) await run(undefined);
}
