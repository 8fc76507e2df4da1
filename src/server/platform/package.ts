import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Searched for, since this code runs at one depth from source and at another from the bundle. */
function findPackageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findPackageRoot(dirname(folder));
}

const PACKAGE_ROOT = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

export const packagePath = (...parts: string[]) => join(PACKAGE_ROOT, ...parts);

export const VERSION: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
