import { join } from 'node:path';
import { UserError } from '../../../contract/errors.ts';
import type { Config } from '../../platform/config.ts';
import type { Db } from '../../platform/db/database.ts';
import { MIGRATIONS, readLevel } from '../../platform/db/migrate.ts';
import { imageFolderOf } from '../../platform/files.ts';
import { holdsAcademy } from '../reach/academy.ts';
import { backupFolder, nameForNow } from './names.ts';
import { writeBackup } from './write-file.ts';

/** The older release refuses migrated data, so this backup is the only way back. Without it nothing is migrated. */
export async function backUpBeforeUpgrade(config: Config, db: Db): Promise<void> {
  if (!config.backups.beforeUpgrade || (await readLevel(db)) === MIGRATIONS.length || !(await holdsAcademy(db))) return;
  const file = join(backupFolder(config), nameForNow('before-upgrade'));
  console.error(`데이터를 새 버전에 맞게 바꾸기 전에 백업합니다: ${file}`);
  await writeBackup(db, file, { imageFolder: imageFolderOf(config.dataDir) }).catch((error) => {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(
      `${error.message} 데이터는 그대로입니다. 따로 백업해 두었다면 NONSUL_UPGRADE_BACKUP=false로 이 백업을 건너뛸 수 있습니다.`,
    );
  });
}
