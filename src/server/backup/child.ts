// The daily backup's process: `child DATA_DIR FILE`. It gets its copy of the database from its parent, the server.
import { constants, setPriority } from 'node:os';
import { withServersCopy } from './requests.ts';
import { writeBackup } from './write-file.ts';

// The channel closes however the parent ends, even by kill -9.
process.on('disconnect', () => process.exit(1));
// A signal to the whole process group is the parent's to act on.
process.on('SIGINT', () => {}).on('SIGTERM', () => {});

try {
  setPriority(constants.priority.PRIORITY_LOW);
} catch {
  // Some sandboxes forbid it, and the backup matters more.
}

const [dataDir = '', file = ''] = process.argv.slice(2);
try {
  await withServersCopy(dataDir, (db) => writeBackup(db, file));
  process.exit(0);
} catch (error) {
  const { cause, message } = error as Error;
  process.send?.(cause instanceof Error ? cause.message : String(message), () => process.exit(1));
}
