import type { Config } from '../../platform/config.ts';
import type { Db } from '../../platform/db/database.ts';
import { imageFolderOf } from '../../platform/files.ts';
import { reachAcademy } from '../reach/academy.ts';
import { withServersCopy } from '../reach/requests.ts';
import { explainFailure } from './failures.ts';
import type { OnProgress } from './format.ts';
import { refuseToOverwrite, writeBackup } from './write-file.ts';

export async function backUp(config: Config, file: string, onProgress?: OnProgress): Promise<void> {
  refuseToOverwrite(file);
  const write = (db: Db) => writeBackup(db, file, { imageFolder: imageFolderOf(config.dataDir), onProgress });
  await reachAcademy(config, write, () => withServersCopy(config.dataDir, write)).catch(
    explainFailure('백업하지 못했습니다'),
  );
}
