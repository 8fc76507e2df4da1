// A build plugin for both bundles. Vite's own `build.license` misses what a stylesheet brings in, such as fonts.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Plugin } from 'rolldown';

const PACKAGE_FOLDER = /^[^\0]*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LEGAL_NAME = /^(licen[cs]e|copying|notice|third[-_]party)/i;

const filesAt = (path: string): string[] =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesAt(join(path, name))) : [path];

/** A few packages keep their licence only as a section of their README. */
function licenceInReadme(folder: string): string[] {
  const readme = readdirSync(folder).find((name) => /^readme/i.test(name));
  const section = readme && readFileSync(join(folder, readme), 'utf8').match(/^#+ *licen[cs]e\b[\s\S]*/im);
  return section ? [section[0].trim()] : [];
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((entry) => LEGAL_NAME.test(entry))
    .flatMap((entry) => filesAt(join(folder, entry)))
    .map((file) => `--- ${relative(folder, file)}\n\n${readFileSync(file, 'utf8').trim()}`);
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, but states no licence.`);
  const heading = `## ${name} ${version} (${license ?? 'see below'})`;
  const credit = author ? [`By ${author.name ?? author}`] : [];
  return [heading, ...credit, ...(texts.length > 0 ? texts : licenceInReadme(folder))].join('\n\n');
}

/** Writes the licence of every package in the bundle. `unseen` names those that enter it other than as modules. */
export function thirdPartyNotices(unseen: string[] = []): Plugin {
  return {
    name: 'third-party-notices',
    generateBundle(_, bundle) {
      const folders = Object.values(bundle)
        .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
        .flatMap((id) => id.match(PACKAGE_FOLDER)?.[0] ?? [])
        .concat(unseen.map((name) => resolve('node_modules', name)));
      const notices = new Set([...new Set(folders)].map(noticeOf).sort());
      const source = ['This folder holds parts of the following packages.', ...notices].join('\n\n\n');
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source: `${source}\n` });
    },
  };
}
