// The daily backup's process: `child DATA_DIR FILE`. It gets its copy of the database from its parent, the server.
import { constants } from 'node:os';
import { runInBackground } from '../../platform/background-child.ts';
import { withServersCopy } from './requests.ts';
import { writeBackup } from './write-file.ts';

runInBackground(constants.priority.PRIORITY_BELOW_NORMAL);

const [dataDir = '', file = ''] = process.argv.slice(2);
try {
  await withServersCopy(dataDir, (db) => writeBackup(db, file));
  process.exit(0);
} catch (error) {
  const { cause, message } = error as Error;
  process.send?.(cause instanceof Error ? cause.message : String(message), () => process.exit(1));
}
