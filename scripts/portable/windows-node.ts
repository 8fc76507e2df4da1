// Node's Windows build, and its licence.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';

interface WindowsNode {
  program: Uint8Array;
  licence: Uint8Array;
}

/** conda-forge repackages the official binary. */
function fromCondaForge(prefix: string): WindowsNode {
  const wanted = ['--platform', 'win-64', '--override-channels', '-c', 'conda-forge', 'nodejs 22.*|24.*'];
  execFileSync('micromamba', ['create', '-q', '-y', '-p', prefix, ...wanted], { stdio: 'inherit' });
  const record = readdirSync(join(prefix, 'conda-meta')).find((name) => name.startsWith('nodejs-')) ?? '';
  const unpacked = JSON.parse(readFileSync(join(prefix, 'conda-meta', record), 'utf8')).extracted_package_dir;
  return {
    program: readFileSync(join(prefix, 'node.exe')),
    licence: readFileSync(join(unpacked, 'info', 'licenses', 'LICENSE')),
  };
}

export async function fromNodejsOrg(release = 'https://nodejs.org/dist/latest-v24.x'): Promise<WindowsNode> {
  async function download(name: string) {
    const reply = await fetch(`${release}/${name}`);
    if (!reply.ok) throw new Error(`${reply.url} answered ${reply.status}.`);
    return Buffer.from(await reply.arrayBuffer());
  }
  const sums = (await download('SHASUMS256.txt')).toString();
  const [, sum, folder] = sums.match(/^(\w+) +(node-v[\d.]+-win-x64)\.zip$/m) ?? [];
  if (!folder) throw new Error(`${release} lists no Windows build.`);
  const zip = await download(`${folder}.zip`);
  if (createHash('sha256').update(zip).digest('hex') !== sum) throw new Error(`${folder}.zip has the wrong checksum.`);
  const wanted = [`${folder}/node.exe`, `${folder}/LICENSE`];
  const files = unzipSync(zip, { filter: ({ name }) => wanted.includes(name) });
  const [program, licence] = wanted.map((name) => files[name]);
  if (!program || !licence) throw new Error(`${folder}.zip lacks node.exe or LICENSE.`);
  return { program, licence };
}

/** From conda-forge where micromamba is installed, and otherwise from nodejs.org. */
export const fetchWindowsNode = async (scratch: string) =>
  spawnSync('micromamba', ['--version']).error ? fromNodejsOrg() : fromCondaForge(join(scratch, 'node'));
