// A running server's backup: `child DATA_DIR FILE [POOL]`. It gets its copy of the embedded database from its parent.

import { constants } from 'node:os';
import { runInBackground } from '../../platform/background-child.ts';
import { imageFolderOf } from '../../platform/files.ts';
import { withServersCopy } from '../reach/requests.ts';
import { describeFailure } from './failures.ts';
import type { ChildMessage } from './in-child.ts';
import { writeBackup } from './write-file.ts';

runInBackground(constants.priority.PRIORITY_BELOW_NORMAL);

const tell = (message: ChildMessage, then = () => {}) => process.send?.(message, then);

const [dataDir = '', file = '', pool] = process.argv.slice(2);
try {
  await withServersCopy(dataDir, (db) =>
    writeBackup(db, file, { imageFolder: imageFolderOf(dataDir), pool, onProgress: tell }),
  );
  process.exit(0);
} catch (error) {
  tell(describeFailure(error), () => process.exit(1));
}
